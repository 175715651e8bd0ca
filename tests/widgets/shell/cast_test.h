#pragma once

#include "tests/support/common/cast_art.h"
#include "tests/widgets/shell/shell_test.h"
#include "widgets/library/library_outline.h"

namespace ks::test {

/// An editor on which the folder "cast" of writeCast() has been dropped.
class CastTest : public ShellTest {
protected:
    CastTest() { editor.dropFiles({writeCast(path("cast"))}); }

    static LibraryPlace folder(const QString& name) { return {LibraryGroup::Clips, kNoId, name}; }
    bool showsClip(const QString& name) const {
        return editor.libraryShows({LibraryGroup::Clips, editor.idOf(name)});
    }
    void clickFolder(const QString& name) { editor.click(editor.libraryRow(folder(name))); }
    bool has(const QString& playable) const {
        return findPlayable(editor.project(), playable) != kNoId;
    }
};

} // namespace ks::test
