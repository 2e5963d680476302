// The page of one name: #/enum/cudaLimit

/**
 * Only toolkits have docs. A release without them shows those of the nearest that has some.
 * @param {Entry} entry
 * @param {Slot[]} slots
 * @param {number} shown
 */
function findDocs(entry, slots, shown) {
    const nearest = slotsOf(entry.track).sort(
        (a, b) => Math.abs(a - shown) - Math.abs(b - shown) || b - a,
    );
    for (const slot of nearest) {
        const state = slots[slot].state;
        /** @type {Map<string, string>} */
        const docs = new Map();
        for (const [path, { doc }] of state
            ? membersOf(state).set("", { name: "", doc: state.doc })
            : []) {
            if (doc) {
                docs.set(path, doc);
            }
        }
        if (docs.size) {
            return { docs, source: slot };
        }
    }
    return { docs: new Map(), source: shown };
}

/** @param {Page} page */
function pageHead({ entry, state }) {
    const names = [state.name ?? entry.name, ...(state.aliases ?? [])].filter(
        (name) => name !== entry.name,
    );
    const api = href(["api", entry.api]);
    const kind = href(["api", entry.api], { kind: entry.table });
    return [
        el("p", "crumbs", link(api, entry.api), " / ", link(kind, plural(entry.table))),
        el(
            "div",
            "title",
            el(
                "h1",
                "",
                el("span", "kind", kindOf(entry)),
                " ",
                el("code", "", breakable(entry.name)),
            ),
            state.deprecated && badge("deprecated", "warn"),
            lifespanBadges(entry.track, entry.marks),
        ),
        names.length > 0 && el("p", "aliases", "Also named ", el("code", "", names.join(", "))),
    ];
}

/**
 * The other targets on which this release has it otherwise, or not at all.
 * @param {Page} page
 */
function targetFacts({ entry, slots, slot, state }) {
    const count = entry.track.releases.length;
    /** @type {(other: State) => string} */
    const shape = ({ facts, c, rows }) =>
        JSON.stringify([facts, c, rows], (key, value) => (key === "doc" ? undefined : value));
    const others = site.targets.map((target, i) => ({
        target,
        other: slots[i * count + (slot % count)].state,
    }));
    const differing = others.filter(({ other }) => other && shape(other) !== shape(state));
    const lacking = others.filter(({ other }) => !other).map(({ target }) => target);
    return [
        ...differing.map(({ target }) => fact("Differs on", link(hrefHere({ target }), target))),
        lacking.length > 0 && fact("Not on", lacking.join(", ")),
    ];
}

/**
 * @param {string} label
 * @param {Children} value
 */
function fact(label, value) {
    return el("div", "", el("dt", "", label), el("dd", "", value));
}

/**
 * @param {Page} page
 * @param {number | undefined} compared
 */
function releaseBox(page, compared) {
    const { track, marks } = page.entry;
    const others = slotsOf(track).filter(
        (slot) => slot !== page.slot && marks[slot] !== MARKS.absent,
    );
    const options = others.map((slot) => [releaseOf(track, slot), releaseTitle(track, slot)]);
    const { cells, legend } = timeline(page.entry, page.slot, compared);
    const compare = menu(
        "Compare with",
        [["", "nothing"], ...options],
        param("compare"),
        (release) => hrefHere({ compare: release, at: null, member: null }),
    );
    return el(
        "div",
        "releases",
        cells,
        el("div", "controls", legend, others.length > 0 && compare),
    );
}

/**
 * @param {Page} page
 * @param {number} compared
 */
async function comparison({ entry, slots, slot }, compared) {
    const { track } = entry;
    const [oldSlot, newSlot] = [Math.min(slot, compared), Math.max(slot, compared)];
    const sides = [oldSlot, newSlot].map((each) => ({
        title: releaseTitle(track, each),
        state: /** @type {State} */ (slots[each].state),
    }));
    const changes = (await loadChanges(track, oldSlot, newSlot)).filter(
        (change) =>
            change.entry === entry ||
            (change.table === entry.table && change.heading === entry.name),
    );
    const code = sides.map(({ title, state }, i) => {
        const other = new Set(sides[1 - i].state.c);
        return codeBlock(title, state.c, "c", entry, (line) =>
            other.has(line) ? "" : i ? "added" : "removed",
        );
    });
    return section(
        "comparison",
        `${sides[0].title} and ${versionOf(track, newSlot)}`,
        changes.length > 0 && changeList(changes, entry.table === "record" ? undefined : entry),
        sides.every(({ state }) => state.size) && drawRecords(sides),
        entry.table !== "callback" && el("div", "pair", code),
        el(
            "p",
            "",
            link(changesHref(track, oldSlot, newSlot), "All that changes between these releases"),
        ),
    );
}

/** @param {Page} page */
function historySection({ entry, slots }) {
    const { track } = entry;
    const line = slotsOf(track);
    const events = line.map((slot, i) => {
        const { state, changes } = slots[slot];
        const release = releaseOf(track, slot);
        const before = i > 0 && slots[line[i - 1]].state;
        const remark =
            i === 0
                ? state && "In the oldest release here."
                : before &&
                  entry.marks[slot] === MARKS.hidden &&
                  changes.some((change) => change.kind.endsWith("_removed")) &&
                  "The library still exports it.";
        const sideBySide =
            state &&
            before &&
            link(
                entryHref(entry, {
                    release,
                    compare: releaseOf(track, line[i - 1]),
                    at: "comparison",
                }),
                "Side by side",
            );
        return (
            (changes.length > 0 || remark) &&
            el(
                "li",
                "",
                el("i", markStyle(entry.marks[slot]).style),
                el(
                    "a",
                    { class: "release", href: entryHref(entry, { release }) },
                    versionOf(track, slot),
                ),
                el("div", "", changeList(changes, entry), remark && el("p", "", remark)),
                sideBySide,
            )
        );
    });
    return line.length > 1 && section("history", "History", el("ol", "history", events.reverse()));
}

/** @param {Page} page */
function usersSection({ entry, state }) {
    const MOST_UNFOLDED = 60;
    const users = new Set(state.users.filter((user) => user !== entry));
    const groups = [...groupBy(users, (user) => user.table)].map(([table, group]) => {
        const links = () =>
            el(
                "ul",
                "names",
                group.map((user) => el("li", "", link(entryHref(user), breakable(user.name)))),
            );
        return fold(counted(group.length, table), links, group.length <= MOST_UNFOLDED);
    });
    const isType = ["enum", "record", "typedef", "group"].includes(entry.table);
    const none = el("p", "remark", "No declaration in this reference names it.");
    return (isType || users.size > 0) && section("users", "Used by", users.size ? groups : none);
}

/** @param {Page} page */
function spellingSection({ entry, state }) {
    const c = codeBlock("C", state.c, "c", entry);
    const rust = codeBlock("Rust", state.rust, "rust", entry);
    const NARROW = 58;
    const fitsSideBySide = [...state.c, ...state.rust].every((line) => line.length <= NARROW);
    return (
        state.c.length > 0 &&
        section("spelling", "C and Rust", el("div", fitsSideBySide ? "pair" : "stack", c, rust))
    );
}

/**
 * @param {Page} page
 * @param {boolean} isCompared
 * @param {HTMLElement[]} doc
 */
function bodySections(page, isCompared, doc) {
    const { entry, state } = page;
    const docs = doc.length > 0 && section("docs", "Description", el("div", "doc", doc));
    if (entry.table === "enum" || entry.table === "group") {
        return [section("values", "Values", enumTable(page)), docs, spellingSection(page)];
    }
    if (state.size !== undefined) {
        const drawing =
            !isCompared &&
            state.size > 0 &&
            section("layout", "Layout", drawRecords([{ title: "", state }]));
        return [
            drawing,
            section("fields", "Fields", fieldTable(page)),
            docs,
            spellingSection(page),
        ];
    }
    const parameters =
        state.rows.length > 0 && section("parameters", "Parameters", parameterTable(page));
    return [spellingSection(page), parameters, docs];
}

/** @param {Entry} entry */
function viewOfOtherTargets(entry) {
    const count = entry.track.releases.length;
    const links = site.targets
        .filter((_, i) =>
            [...entry.marks.slice(i * count, (i + 1) * count)].some(
                (mark) => mark !== MARKS.absent,
            ),
        )
        .map((target) => el("li", "", link(hrefHere({ target }), target)));
    const text = `No release declares it for ${site.targets[chosenTarget()]}. See it for:`;
    return {
        title: entry.name,
        content: [el("h1", "", el("code", "", entry.name)), notice(text), el("ul", "", links)],
    };
}

/**
 * A link to a member leads to a release that has the member, unless it names another.
 * @param {Entry} entry
 * @param {Slot[]} slots
 */
function marksToFollow(entry, slots) {
    const marks = param("member") && !param("release") ? memberMarks(slots)(param("member")) : "";
    return slotsOf(entry.track).some((slot) => marks[slot] === MARKS.present) ? marks : entry.marks;
}

/**
 * @param {Entry} entry
 * @returns {Promise<View>}
 */
async function declarationView(entry) {
    const { track } = entry;
    const slots = await loadSlots(entry);
    const slot = slotToShow(track, marksToFollow(entry, slots));
    const state = slot === undefined ? null : slots[slot].state;
    if (slot === undefined || !state) {
        return viewOfOtherTargets(entry);
    }
    const { docs, source } = findDocs(entry, slots, slot);
    const page = { entry, slots, slot, state, docs };
    const other = findSlot(track, param("compare"));
    const compared =
        other !== undefined && other !== slot && slots[other].state ? other : undefined;
    const wanted = findSlot(track, param("release")) ?? slot;
    const doc = docBlocks(docs.get("") ?? "");
    const lead = doc[0]?.localName === "p" && doc.shift();
    const sections = [
        compared !== undefined && (await comparison(page, compared)),
        ...bodySections(page, compared !== undefined, doc),
        historySection(page),
        usersSection(page),
    ];
    const jumps = sections.map((each) =>
        each ? each.querySelector("h2 a")?.cloneNode(true) : null,
    );
    const facts = state.facts.map(([label, text]) => fact(label, prose(text)));
    return {
        title: entry.name,
        content: [
            pageHead(page),
            lead && el("div", "lead doc", lead),
            el(
                "dl",
                "facts",
                facts,
                targetFacts(page),
                source !== slot && fact("Docs from", releaseTitle(track, source)),
            ),
            slotsOf(track).length > 1 && releaseBox(page, compared),
            wanted !== slot &&
                notice(
                    `${releaseTitle(track, wanted)} does not have it. This is ${releaseTitle(track, slot)}.`,
                ),
            el("nav", { class: "tabs jumps", "aria-label": "On this page" }, jumps),
            sections,
        ],
    };
}
