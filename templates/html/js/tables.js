// The tables of enumerators, fields and parameters.

/**
 * @typedef {object} Page an entry, as it is being shown
 * @property {Entry} entry
 * @property {Slot[]} slots
 * @property {number} slot the one that is shown
 * @property {State} state its state
 * @property {Map<string, string>} docs by the members' paths; "" for the entry's own
 */

const ACCESS_WORDS = new Map([
    ["read", "read"],
    ["write", "set"],
    ["readwrite", "read and set"],
]);

/**
 * Its enumerators, parameters or fields at any depth, by their paths.
 * @param {State} state
 */
function membersOf(state) {
    const spans = allSpans(recordSpan(state)).filter((span) => span.path);
    return new Map(spans.map((span) => [span.path, /** @type {Row} */ (span.row)]));
}

/**
 * Gives, for a member's path, the marks of the slots that have it.
 * @param {Slot[]} slots
 */
function memberMarks(slots) {
    const states = [...new Set(slots.map(({ state }) => state))];
    const members = new Map(states.map((state) => [state, state && membersOf(state)]));
    return (/** @type {string} */ path) =>
        slots
            .map(({ state }) => (members.get(state)?.has(path) ? MARKS.present : MARKS.absent))
            .join("");
}

/**
 * Says when a member came or goes, unless that was with the whole declaration.
 * @param {Page} page
 * @returns {(path: string) => Child[]}
 */
function memberBadges(page) {
    const { track, marks } = page.entry;
    const whole = lifespan(track, marks.replaceAll(MARKS.hidden, MARKS.present));
    const marksOf = memberMarks(page.slots);
    return (path) => {
        const { since, removed } = path ? lifespan(track, marksOf(path)) : whole;
        return [
            since !== whole.since && badge(`since ${since}`, "good"),
            removed !== whole.removed && badge(`removed in ${removed}`, "bad"),
        ];
    };
}

/**
 * @param {string} path
 * @param {string} name
 */
function memberLink(path, name) {
    return el("a", { class: "name", href: hrefHere({ member: path, at: null }) }, breakable(name));
}

/**
 * @param {string} path
 * @param {string} className
 * @param {Children[]} cells
 */
function memberRow(path, className, ...cells) {
    return el("tr", { id: path && `member-${path}`, class: className }, ...cells);
}

/** @param {string | undefined} type */
function typeCell(type) {
    return el("td", "type", type && el("code", "", highlighted(type)));
}

/** @param {Row} row */
function notesOf(row) {
    return (row.notes ?? []).map((note) => el("span", "note", prose(note)));
}

/** @param {Row} row */
function enumeratorNotes(row) {
    return [
        row.deprecated && badge("deprecated", "warn"),
        row.sentinel &&
            el("span", { class: "note", title: "A count or bound: not for passing" }, "sentinel"),
        row.mask && el("span", "note", "mask"),
        row.aliasOf && el("span", "note", prose(`same as ${row.aliasOf}`)),
        row.count && el("span", "note", prose(`count ${row.count}`)),
    ];
}

/** @param {Page} page */
function enumTable(page) {
    const MOST_UNFILTERED = 24;
    const values = page.state.rows;
    const badgesOf = memberBadges(page);
    const hasTypes = values.some((row) => row.type);
    const hasAccess = values.some((row) => row.access);
    const rows = values.map((row) =>
        memberRow(
            row.name,
            row.sentinel || row.aliasOf ? "minor" : "",
            el("td", "number", row.value),
            el(
                "td",
                "main",
                memberLink(row.name, row.name),
                badgesOf(row.name),
                enumeratorNotes(row),
                docText(page.docs.get(row.name)),
            ),
            hasTypes && typeCell(row.type),
            hasAccess && el("td", "access", ACCESS_WORDS.get(row.access ?? "")),
        ),
    );
    const filter = (/** @type {(text: string) => boolean} */ matches) => {
        for (const [i, { name, value, type = "" }] of values.entries()) {
            rows[i].hidden = !matches(`${name} ${value} ${type} ${page.docs.get(name) ?? ""}`);
        }
    };
    const headings = ["Value", "Name", hasTypes ? "Value type" : "", hasAccess ? "Access" : ""];
    return [
        rows.length > MOST_UNFILTERED && filterBox("Filter the values", filter),
        table("members values", headings.filter(Boolean), rows),
    ];
}

/** @param {Page} page */
function fieldTable(page) {
    const badgesOf = memberBadges(page);
    /** @type {(span: Span, depth: number) => HTMLElement[]} */
    const rowsOf = ({ row, path, start, end, inner }, depth) => {
        const name = path ? memberLink(path, row?.name ?? "") : row ? "anonymous" : "padding";
        const details =
            row && path ? [...badgesOf(path), ...notesOf(row), docText(page.docs.get(path))] : [];
        const main = el("td", "main", name, details);
        main.style.setProperty("--depth", `${depth}`);
        const own = memberRow(
            path,
            path ? "" : "minor",
            el("td", "number", bytesAndBits(start)),
            el(
                "td",
                "number",
                row?.bitField || (end - start) % 8
                    ? counted(end - start, "bit")
                    : `${(end - start) / 8}`,
            ),
            main,
            typeCell(row?.type),
        );
        return [own, ...inner.flatMap((span) => rowsOf(span, depth + 1))];
    };
    const rows = recordSpan(page.state).inner.flatMap((span) => rowsOf(span, 0));
    return table("members fields", ["Offset", "Size", "Field", "Type"], rows);
}

/** @param {Page} page */
function parameterTable(page) {
    const rows = page.state.rows.map((row) =>
        memberRow(
            row.name,
            "",
            el(
                "td",
                "main",
                row.name ? memberLink(row.name, row.name) : "unnamed",
                notesOf(row),
                row.name && docText(page.docs.get(row.name)),
            ),
            typeCell(row.type),
        ),
    );
    return table("members parameters", ["Name", "Type"], rows);
}
