#include "ui/editor/panels/problem_panel.h"

#include "ui/common/plain_text.h"
#include "ui/editor/board_marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QStyle>

namespace qsnake {

ProblemPanel::ProblemPanel(LevelDocument &document, const DocumentFile &file, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_file(file)
    , m_errorIcon(style()->standardIcon(QStyle::SP_MessageBoxCritical))
    , m_warningIcon(style()->standardIcon(QStyle::SP_MessageBoxWarning))
    , m_verdict(plainLabel())
    , m_list(new QListWidget)
{
    m_verdict->setWordWrap(true);
    m_list->setAccessibleName(tr("Problems"));
    m_list->setWordWrap(true);
    m_list->setTextElideMode(Qt::ElideNone);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setSpacing(2);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // it takes what is left
    m_list->setMinimumHeight(2 * fontMetrics().height());
    setFocusProxy(m_list);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_verdict);
    layout->addWidget(m_list, 1);
    layout->addLayout(createLegend());

    const auto chooseCurrent = [this] { choose(m_list->currentRow()); };
    connect(m_list, &QListWidget::itemClicked, this, chooseCurrent);
    connect(m_list, &QListWidget::itemActivated, this, chooseCurrent);
    connect(m_list, &QListWidget::currentRowChanged, this, chooseCurrent);
    connect(&document, &LevelDocument::reportChanged, this, &ProblemPanel::showProblems);
    connect(&file, &DocumentFile::changed, this, &ProblemPanel::showProblems);
    showProblems();
}

QLayout *ProblemPanel::createLegend()
{
    auto *legend = new QHBoxLayout;
    const auto add = [this, legend](Reach reach, const QString &name, const QString &meaning) {
        auto *sample = new QLabel;
        sample->setPixmap(shadingPixmap(reach, fontMetrics().height(), devicePixelRatioF()));
        for (QLabel *label : {sample, plainLabel(name)}) {
            label->setToolTip(meaning);
            legend->addWidget(label);
        }
        legend->addStretch();
    };
    add(Reach::Sealed, tr("Sealed"), tr("No snake can get there."));
    add(Reach::DeadEnd, tr("Dead end"),
        tr("A snake could get in, but not out again. No new food appears there."));
    return legend;
}

void ProblemPanel::showProblems()
{
    constexpr int mostRows = 50; // more would only slow down painting

    m_problems = m_document.report().problems;
    std::ranges::copy(m_file.notes(), std::back_inserter(m_problems));
    const int count = static_cast<int>(m_problems.size());
    if (hasErrors(m_problems))
        m_verdict->setText(tr("The level cannot be played yet."));
    else if (count > 0)
        m_verdict->setText(tr("The level plays, with %n warning(s).", nullptr, count));
    else
        m_verdict->setText(tr("The level plays."));

    const QSignalBlocker blocker(m_list); // rows that come and go must not move the cursor
    int rows = 0;
    for (; rows < std::min(count, mostRows); ++rows) {
        const Problem &problem = m_problems[rows];
        showRow(rows, problem.message, problem.severity());
    }
    if (count > mostRows)
        showRow(rows++, tr("And %n more problem(s).", nullptr, count - mostRows), {});
    while (m_list->count() > rows)
        delete m_list->takeItem(rows);

    if (m_list->isHidden() != (count == 0)) {
        m_list->setHidden(count == 0);
        emit emptinessChanged(count == 0);
    }
}

void ProblemPanel::showRow(int row, const QString &text, std::optional<Severity> severity)
{
    QListWidgetItem *item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
    if (item->text() != text) {
        item->setText(text);
        const bool isError = severity == Severity::Error;
        item->setIcon(!severity ? QIcon() : isError ? m_errorIcon : m_warningIcon);
        item->setData(Qt::AccessibleTextRole,
                      !severity ? text : (isError ? tr("Error: %1") : tr("Warning: %1")).arg(text));
        m_list->setSpacing(m_list->spacing()); // lays the rows out again, later and once
    }
}

void ProblemPanel::choose(int row)
{
    if (row >= 0 && row < std::ssize(m_problems) && m_problems[row].cell)
        emit cellChosen(*m_problems[row].cell);
}

} // namespace qsnake
