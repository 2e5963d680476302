// Text from headers: names, code and docs, with a link on each name that has a page.

const KEYWORDS = {
    c: new Set("#define const enum extern static struct typedef union volatile".split(" ")),
    rust: new Set(
        "as const enum extern fn impl let mut pub static struct type union unsafe use".split(" "),
    ),
};

/**
 * A long name may wrap after an underscore or before a capital.
 * @param {string} name
 */
function breakable(name) {
    const SHORT = 20;
    const pieces = name.length > SHORT ? name.split(/(?<=[^_]_)|(?<=[a-z])(?=[A-Z])/) : [name];
    return pieces.flatMap((piece, i) => (i ? [el("wbr", ""), piece] : [piece]));
}

/** @param {string} name */
function hrefOfName(name) {
    const entry = findEntry(name);
    const holder = site.enumerators.get(name);
    return entry ? entryHref(entry) : holder && entryHref(holder, { member: name });
}

/**
 * Replaces each match by what `replace` makes of it, if anything.
 * @param {string} text
 * @param {RegExp} pattern
 * @param {(match: string, at: number) => Child} replace
 */
function replaced(text, pattern, replace) {
    /** @type {Child[]} */
    const pieces = [];
    let done = 0;
    for (const { 0: match, index = 0 } of text.matchAll(pattern)) {
        const replacement = replace(match, index);
        if (replacement) {
            pieces.push(text.slice(done, index), replacement);
            done = index + match.length;
        }
    }
    return [...pieces, text.slice(done)];
}

/**
 * Links the names in prose, but not one that could as well be a plain word.
 * @param {string} text
 */
function prose(text) {
    return replaced(text, /\w+/g, (word) => {
        const address = /.[A-Z_\d]/.test(word) && hrefOfName(word);
        return address && link(address, el("code", "", word));
    });
}

/** @param {string} name */
function findType(name) {
    return findEntry(name, "record") ?? findEntry(name, "enum") ?? findEntry(name, "typedef");
}

/**
 * @param {string} text
 * @param {keyof KEYWORDS} language
 * @param {Entry} [own] gets no link
 */
function highlighted(text, language = "c", own = undefined) {
    const tokens = /"(?:\\.|[^"\\])*"|\/\*.*?\*\/|\/\/.*|#\[.*\]|#?\w+/g;
    return replaced(text, tokens, (token) => {
        if (/^(\/|#\[)/.test(token)) {
            return el("span", "comment", token);
        }
        if (/^["\d]/.test(token)) {
            return el("span", "literal", token);
        }
        if (KEYWORDS[language].has(token)) {
            return el("span", "keyword", token);
        }
        const type = findType(token);
        return type && type !== own && link(entryHref(type), token);
    });
}

/**
 * @param {string} title
 * @param {string[]} lines
 * @param {keyof KEYWORDS} language
 * @param {Entry} own
 * @param {(line: string) => string} classOf
 */
function codeBlock(title, lines, language, own, classOf = () => "") {
    const copy = el("button", { type: "button", "aria-label": `Copy ${title}` }, "Copy");
    copy.addEventListener("click", async () => {
        await navigator.clipboard.writeText(`${lines.join("\n")}\n`);
        copy.textContent = "Copied";
    });
    const code = lines.map((line) =>
        el("span", `line ${classOf(line)}`, highlighted(line, language, own), "\n"),
    );
    return el(
        "figure",
        `code ${language}`,
        el("figcaption", "", title, window.isSecureContext && copy),
        el("pre", { tabindex: "0" }, code),
    );
}

/**
 * A doc has a line for each paragraph, "- " before a list's items, and four spaces before code.
 * @param {string} doc
 */
function docBlocks(doc) {
    /** @type {HTMLElement[]} */
    const blocks = [];
    const continued = (/** @type {"ul" | "pre"} */ tag) => {
        if (blocks[blocks.length - 1]?.localName !== tag) {
            blocks.push(el(tag, ""));
        }
        return blocks[blocks.length - 1];
    };
    for (const line of doc.split("\n")) {
        if (line.startsWith("    ")) {
            continued("pre").append(`${line.slice(4)}\n`);
        } else if (line.startsWith("- ")) {
            continued("ul").append(el("li", "", prose(line.slice(2))));
        } else if (line) {
            blocks.push(el("p", "", prose(line)));
        }
    }
    return blocks;
}

/** @param {string | undefined} doc */
function docText(doc) {
    return doc ? el("div", "doc", docBlocks(doc)) : null;
}
