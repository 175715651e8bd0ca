#pragma once

#include "project/queries/lookup.h"
#include "tests/support/common/projects.h"
#include "tests/support/driver/editor_test.h"

#include <gmock/gmock.h>

namespace ks::test {

/// OpenGL in software makes every repaint of the window slow, and the job tests cover it.
struct WithoutOpenGl {
    WithoutOpenGl() { qputenv("KINESPRITE_NO_OPENGL", "1"); }
};

class ShellTest : private WithoutOpenGl, public EditorTest {
protected:
    /// The clips "walk" and "boom" of 4 frames each, and the animation "hit", which is
    /// Composite(Clip:walk Attach:boom).
    static Project smallProject() {
        Project project;
        const Id walk = addFlipbook(project, "walk", 4);
        const Id boom = addFlipbook(project, "boom", 4, milliseconds(50), 1);
        addTree(project, "hit",
                node(CompositeNode{}, {node(ClipNode{walk}), node(AttachNode{boom})}));
        return project;
    }

    /// Opens smallProject() on its clip "walk", and returns its file.
    QString openWalk() {
        QString file = openProject(smallProject());
        editor.open("walk");
        return file;
    }

    const Clip& clip(const QString& name) const {
        return *findClip(editor.project(), editor.idOf(name));
    }
    const Sheet& sheet(int index) const { return *editor.project().sheets.at(index); }
};

MATCHER_P(Says, part, "") {
    return arg.contains(QString(part));
}

} // namespace ks::test
