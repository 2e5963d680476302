/* The least that any libclang tool does: parses with the given arguments, and visits each cursor.
 */
#include <clang-c/Index.h>
#include <stdio.h>

static enum CXChildVisitResult count(CXCursor cursor, CXCursor parent, CXClientData total) {
    (void)cursor, (void)parent;
    ++*(size_t *)total;
    return CXChildVisit_Recurse;
}

int main(int argc, char **argv) {
    CXTranslationUnit unit = clang_parseTranslationUnit(
        clang_createIndex(0, 1), NULL, (const char *const *)argv + 1, argc - 1, NULL, 0, 0);
    if (!unit || clang_getNumDiagnostics(unit) > 0) {
        return 1;
    }
    size_t total = 0;
    clang_visitChildren(clang_getTranslationUnitCursor(unit), count, &total);
    printf("%zu cursors\n", total);
    return 0;
}
