// The files in data/, and what the pages make of them.
//
// A track is the releases of one product: CUDA, or a library with numbers of its own. A slot is one
// of those releases on one target, numbered target * releases + release. A value that is in many
// slots is written once, in a pool, and named by its place there.

/**
 * @typedef {object} Track
 * @property {string} product
 * @property {string[]} releases oldest first; headers that are no toolkit's have one, named ""
 * @property {(number[] | null)[]} steps by slot: the breaking and the other changes that it brought,
 *     or null if that release lacks that target
 *
 * @typedef {object} Entry a name that has a page
 * @property {number} id
 * @property {string} name
 * @property {string} table "enum", "record", "callback"...
 * @property {Track} track
 * @property {string} api
 * @property {string} marks a letter of MARKS for each slot
 * @property {string} traits letters of TRAITS
 * @property {?string} value of an integer constant or a callback
 * @property {string[]} otherNames
 * @property {{name: string, value: ?string, marks: string}[]} terms its enumerators or fields
 *
 * @typedef {object} Row an enumerator, a field or a parameter
 * @property {string} name empty if it has none
 * @property {string} [doc]
 * @property {string} [type]
 * @property {string[]} [notes]
 * @property {string} [value]
 * @property {string} [access]
 * @property {string} [count]
 * @property {string} [aliasOf]
 * @property {boolean} [sentinel]
 * @property {boolean} [mask]
 * @property {boolean} [deprecated]
 * @property {number} [bit] where a field starts, in the record that holds it
 * @property {number} [bits]
 * @property {boolean} [bitField]
 * @property {boolean} [union]
 * @property {Row[]} [rows] the fields of a record that is defined in place
 *
 * @typedef {object} State an entry in one slot
 * @property {string[][]} facts each a label and a text
 * @property {string} [name] of the declaration, which may have the entry's as an alias
 * @property {string[]} [aliases]
 * @property {boolean} [deprecated]
 * @property {string} [doc]
 * @property {number} [size] of a record that is defined
 * @property {boolean} [union]
 * @property {Row[]} rows
 * @property {Entry[]} users
 * @property {string[]} c lines
 * @property {string[]} rust lines
 *
 * @typedef {object} Change as `cudesc diff` reports it
 * @property {string} kind
 * @property {string} name
 * @property {?string} member
 * @property {number} breaks bits of BREAKS
 * @property {string} text
 * @property {?Entry} entry
 * @property {string} table of its heading
 * @property {?string} heading null for a change that is listed under its whole table
 *
 * @typedef {{state: ?State, changes: Change[]}} Slot
 */

const MARKS = { absent: "0", present: "1", changed: "2", broken: "3", hidden: "4" };
const TRAITS = { arguments: "a", deprecated: "d", inner: "i", status: "s", union: "u" };
const BREAKS = { source: 1, binary: 2 };

const site = {
    entriesPerFile: 0,
    hasDocs: false,
    tables: /** @type {string[]} */ ([]),
    targets: /** @type {string[]} */ ([]),
    apis: /** @type {string[]} */ ([]),
    tracks: /** @type {Track[]} */ ([]),
    entries: /** @type {Entry[]} */ ([]),
    /** Each name to the entries that have it, with those whose own name it is first. */
    byName: /** @type {Map<string, Entry[]>} */ (new Map()),
    /** Each enumerator to its enum. */
    enumerators: /** @type {Map<string, Entry>} */ (new Map()),
};

/** @type {Map<string, any>} */
const received = new Map();
/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/**
 * Each file in data/ is a call of this.
 * @param {string} name
 * @param {any} data
 */
function receive(name, data) {
    received.set(name, data);
}

/**
 * @param {string} name
 * @returns {Promise<any>}
 */
function load(name) {
    const request =
        requests.get(name) ??
        new Promise((resolve, reject) => {
            const script = document.createElement("script");
            const settle = () =>
                received.has(name) ? resolve(received.get(name)) : reject(damaged(name));
            script.src = `data/${name}.js`;
            script.onload = settle;
            script.onerror = settle;
            document.head.append(script);
        });
    requests.set(name, request);
    return request;
}

/** @param {string} name */
function damaged(name) {
    return new Error(`data/${name}.js is missing or damaged. Copy or generate the whole folder.`);
}

/**
 * @template K, V
 * @param {Iterable<V>} items
 * @param {(item: V) => K} keyOf
 */
function groupBy(items, keyOf) {
    /** @type {Map<K, V[]>} */
    const groups = new Map();
    for (const item of items) {
        addTo(groups, keyOf(item), item);
    }
    return groups;
}

/**
 * @template K, V
 * @param {Map<K, V[]>} groups
 * @param {K} key
 * @param {V} item
 */
function addTo(groups, key, item) {
    const group = groups.get(key);
    if (group) {
        group.push(item);
    } else {
        groups.set(key, [item]);
    }
}

function openSite() {
    if (!received.has("site")) {
        throw damaged("site");
    }
    const { entries, pool, ...rest } = received.get("site");
    Object.assign(site, rest);
    for (const [name, table, track, api, marks, traits, value, otherNames, terms] of entries) {
        site.entries.push({
            id: site.entries.length,
            name,
            table: site.tables[table],
            track: site.tracks[track],
            api: pool[api],
            marks: pool[marks],
            traits,
            value,
            otherNames,
            terms: terms.map((/** @type {any[]} */ term) => ({
                name: term[0],
                value: term[1],
                marks: pool[term[2]],
            })),
        });
    }
    site.byName = groupBy(site.entries, (entry) => entry.name);
    for (const entry of site.entries) {
        for (const name of entry.otherNames) {
            addTo(site.byName, name, entry);
        }
        for (const term of entry.table === "enum" ? entry.terms : []) {
            site.enumerators.set(term.name, entry);
        }
    }
    const apis = new Set(site.entries.map((entry) => entry.api));
    site.apis = [...new Set([...site.apis.filter((api) => apis.has(api)), ...apis])];
}

/**
 * A callback is often named as its function is, which is the likelier meaning.
 * @param {string} name
 * @param {string} [table]
 */
function findEntry(name, table) {
    const entries = site.byName.get(name) ?? [];
    return table
        ? entries.find((entry) => entry.table === table)
        : (entries.find((entry) => entry.table !== "callback") ?? entries[0]);
}

/**
 * @param {Entry} entry
 * @param {keyof TRAITS} trait
 */
function hasTrait(entry, trait) {
    return entry.traits.includes(TRAITS[trait]);
}

/**
 * @param {any[]} packed
 * @returns {Change}
 */
function unpackChange([kind, name, member, breaks, text, id, table, heading]) {
    const entry = id === null ? null : site.entries[id];
    return { kind, name, member, breaks, text, entry, table: site.tables[table], heading };
}

/**
 * @param {Entry} entry
 * @returns {Promise<Slot[]>}
 */
async function loadSlots(entry) {
    const file = await load(`entries-${Math.floor(entry.id / site.entriesPerFile)}`);
    const pooled = (/** @type {number} */ place) => file.pool[place];
    /** @type {(place: number) => Row} */
    const unpackRow = (place) => {
        const row = pooled(place);
        return {
            ...row,
            doc: pooled(row.doc),
            type: pooled(row.type),
            notes: row.notes?.map(pooled),
            rows: row.rows?.map(unpackRow),
        };
    };
    /** @type {(state: any) => State} */
    const unpackState = (state) => ({
        ...state,
        facts: state.facts.map((/** @type {number[]} */ fact) => fact.map(pooled)),
        aliases: state.aliases?.map(pooled),
        doc: pooled(state.doc),
        rows: (state.rows ?? []).map(unpackRow),
        users: (pooled(state.users) ?? []).map((/** @type {number} */ id) => site.entries[id]),
        c: (state.c ?? []).map(pooled),
        rust: (state.rust ?? []).map(pooled),
    });
    /** @type {?State} */
    let state = null;
    // A slot is its state and then its changes; or 0, for the same state as the slot before.
    return file.entries[entry.id % site.entriesPerFile].map((/** @type {any} */ slot) => {
        const [place, ...changes] = slot || [];
        if (slot) {
            state = place === null ? null : unpackState(pooled(place));
        }
        return { state, changes: changes.map(pooled).map(unpackChange) };
    });
}

/**
 * @param {Track} track
 * @param {number} oldSlot
 * @param {number} newSlot
 * @returns {Promise<Change[]>}
 */
async function loadChanges(track, oldSlot, newSlot) {
    const name = `changes-${track.product}`;
    const [pool, pairs] = await Promise.all([load(name), load(`${name}-${oldSlot}`)]);
    /** @type {number[]} */
    const places = [];
    // After a place, a negative number stands for that many of the next ones.
    for (const number of pairs[newSlot % track.releases.length] ?? []) {
        for (let i = 0; i < Math.max(1, -number); i++) {
            places.push(number < 0 ? places[places.length - 1] + 1 : number);
        }
    }
    return places.map((place) => unpackChange(pool[place]));
}
