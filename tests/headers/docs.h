/* Doc comments in each style and place, and text that must stay text. */
#ifndef DOCS_H
#define DOCS_H

/**
 * \defgroup DRAWING Drawing
 * About the group, not about what follows.
 * @{
 */
typedef int undocumented;
/** @} */

enum mood {
    /** Before. */
    MOOD_CALM,
    MOOD_GLAD, /**< After,
                    on two lines. */
    MOOD_BLANK,
    MOOD_WARY, ///< With slashes,
               ///< twice.
    //! With a mark.
    MOOD_KEEN,
    MOOD_MAX
};

/// A pen
/// for lines.
typedef struct pen_st {
    int width, /**< In <b>dots</b>. */
        length;
    int ink, paper; /**< Only the paper's. */
} pen;

/**
 * \brief Draws with \p tool on a ::pen_st.
 *
 * The version is <major>.<minor>, and
 * type::member stays. Write to me@example.org.
 * - one item
 *   that goes on
 * - another &amp; the last
 *
 * \code
 *   if (a < b) {
 *       draw(&tool, "\n");
 *   }
 * \endcode
 *
 * <table>
 * <tr><th>Mood<th>Ink
 * <tr><td>calm</td><td>blue</td></tr>
 * </table>
 *
 * \param tool - what draws
 * \param[in] times how often
 * \return
 * ::MOOD_CALM,
 * ::MOOD_GLAD
 * \notefnerr
 * \sa \ref DRAWING "the group"
 */
#ifdef __cplusplus
enum mood draw(pen *tool, int times = 1);
#else
enum mood draw(pen *tool, int times);
#endif

int after_draw(void);

/// Ends a comment: */ "quoted" C:\temp\new ??/ [link](nowhere) {braces} %s @MARKER@ café
///
/// ```
/// panic!("not a test");
/// ```
///
///     indented prose # <script>alert(1)</script> `tick
int awkward(void);

#endif
