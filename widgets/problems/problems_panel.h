#pragma once

#include "editing/background.h"
#include "project/checks/check.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QListWidgetItem;

namespace ks {

class EditorContext;

/// What is wrong with the project, kept current as it is edited. A click jumps to the cause.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(EditorContext& context, QWidget* parent = nullptr);

    int count() const { return static_cast<int>(m_problems.size()); }
    QIcon worstIcon() const;

signals:
    void changed();

private:
    void checkSoon();
    void check();
    void showProblems(std::vector<Problem> problems);
    void offerRemoval(QListWidgetItem* item, const Problem& problem);
    void jumpTo(int row);

    EditorContext& m_context;
    QListWidget* m_list;
    QLabel* m_hint;
    QTimer m_delay;
    Background m_checking;
    std::vector<Problem> m_problems;
};

} // namespace ks
