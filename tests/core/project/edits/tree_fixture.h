#pragma once

#include "project/edits/node_edits.h"
#include "project/queries/lookup.h"
#include "tests/support/common/outline.h"
#include "tests/support/common/projects.h"

#include <gtest/gtest.h>

namespace ks::test {

/// A project with the clips "a", "b" and "c", which play once and last 400, 200 and 100 ms.
class TreeTest : public testing::Test {
protected:
    TreeTest() {
        addFlipbook(m_project, "a", 4, milliseconds(100), 1);
        addFlipbook(m_project, "b", 2, milliseconds(100), 1);
        addFlipbook(m_project, "c", 1, milliseconds(100), 1);
    }

    Node clip(const QString& name) const { return node(ClipNode{findPlayable(m_project, name)}); }
    /// Makes the animation that the test edits, with a Composite around the nodes.
    void open(std::vector<Node> nodes) {
        m_animation = addTree(m_project, "main", node(CompositeNode{}, std::move(nodes)));
    }
    std::string tree() const { return outline(m_project, m_animation); }

    Id id(const QString& name) const { return nodeNamed(m_project, m_animation, name); }
    template <class Data>
    const Data& dataOf(const QString& name) const {
        return std::get<Data>(findNode(m_project, id(name))->data);
    }

    Project m_project;
    Id m_animation = kNoId;
};

} // namespace ks::test
