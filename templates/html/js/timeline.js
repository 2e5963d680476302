// Which releases have a name, as a strip of cells and in words.

const MARK_STYLES = new Map([
    [MARKS.absent, { style: "absent", words: "not there" }],
    [MARKS.present, { style: "present", words: "declared" }],
    [MARKS.changed, { style: "changed", words: "changed" }],
    [MARKS.broken, { style: "broken", words: "breaking change" }],
    [MARKS.hidden, { style: "hidden", words: "exported, not declared" }],
]);

/** @param {string} mark */
function markStyle(mark) {
    return MARK_STYLES.get(mark) ?? { style: "", words: "" };
}

/**
 * The chosen release if it has the name, or else the newest that does. Undefined if none on this
 * target does.
 * @param {Track} track
 * @param {string} marks
 */
function slotToShow(track, marks) {
    const slots = slotsOf(track).filter((slot) => marks[slot] !== MARKS.absent);
    return slots.find((slot) => releaseOf(track, slot) === param("release")) ?? slots.pop();
}

/**
 * The releases in which a name came and went, as versions; empty where that is off the timeline. An
 * older form that stays exported has gone all the same, since new code cannot name it.
 * @param {Track} track
 * @param {string} marks
 */
function lifespan(track, marks) {
    const slots = slotsOf(track);
    const present = slots.filter((slot) => marks[slot] !== MARKS.absent);
    const declared = present.filter((slot) => marks[slot] !== MARKS.hidden);
    const life = declared.length ? declared : present;
    const after = slots.find((slot) => slot > life[life.length - 1]);
    return {
        since: life[0] > slots[0] ? versionOf(track, life[0]) : "",
        removed: after === undefined ? "" : versionOf(track, after),
    };
}

/**
 * @param {Track} track
 * @param {string} marks
 */
function lifespanBadges(track, marks) {
    const { since, removed } = lifespan(track, marks);
    return [
        since && badge(`since ${since}`, "good"),
        removed && badge(`removed in ${removed}`, "bad"),
    ];
}

/**
 * For a row of a list.
 * @param {Track} track
 * @param {string} marks
 */
function smallTimeline(track, marks) {
    const slots = slotsOf(track);
    const cells = slots.map((slot) => el("i", markStyle(marks[slot]).style));
    return slots.length > 1 && el("span", { class: "strip", "aria-hidden": "true" }, cells);
}

/**
 * @param {Entry} entry
 * @param {number} shown
 * @param {number | undefined} compared
 */
function timeline({ track, marks }, shown, compared) {
    const slots = slotsOf(track);
    const cells = slots.map((slot) => {
        const { style, words } = markStyle(marks[slot]);
        const label = `${releaseTitle(track, slot)}: ${words}`;
        const attributes = {
            id: `slot-${slot}`,
            class: slot === compared ? "compared" : "",
            href: hrefHere({ release: releaseOf(track, slot), at: null }),
            "data-release": releaseOf(track, slot),
            title: label,
            "aria-label": label,
            "aria-current": slot === shown ? "true" : null,
        };
        return el("a", attributes, el("i", style), versionOf(track, slot));
    });
    const legend = [...MARK_STYLES]
        .filter(([mark]) => slots.some((slot) => marks[slot] === mark))
        .map(([, { style, words }]) => el("span", "", el("i", style), words));
    return {
        cells: el("nav", { id: "timeline", "aria-label": "Releases" }, cells),
        legend: el("div", "legend", legend),
    };
}
