#include "ui/editor/panels/editor_status_bar.h"

#include "ui/common/plain_text.h"

#include <QLabel>

namespace qsnake {

EditorStatusBar::EditorStatusBar(const LevelDocument &document, const ToolController &tools,
                                 QWidget *parent)
    : QStatusBar(parent)
    , m_document(document)
    , m_tools(tools)
    , m_hint(plainLabel())
    , m_cursor(plainLabel())
    , m_size(plainLabel())
{
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setIndent(4);
    m_cursor->setMinimumWidth(fontMetrics().averageCharWidth() * 26);
    addWidget(m_hint, 1);
    addPermanentWidget(m_cursor);
    addPermanentWidget(m_size);

    connect(&tools, &ToolController::refused, this, &EditorStatusBar::showNotice);
    connect(&tools, &ToolController::toolChanged, this, &QStatusBar::clearMessage);
    connect(&tools, &ToolController::symmetryChanged, this, [this] {
        const QSize size = m_document.level().map.size();
        if (m_tools.symmetry() == Symmetry::QuarterTurn && size.width() != size.height())
            showNotice(
                tr("This board is not square, so a quarter turn works only inside the dashes."));
    });
    connect(&tools, &ToolController::pointerChanged, this, &EditorStatusBar::showState);
    connect(&document, &LevelDocument::stepRemoved, this, &EditorStatusBar::showLoss);
    connect(&tools, &ToolController::materialChanged, this, &EditorStatusBar::showState);
    connect(&document, &LevelDocument::kindSet, this, [this](const QStringList &cost) {
        if (!cost.isEmpty()) {
            //: %1 is a few sentences on what a step has done.
            showNotice(tr("%1 Undo takes it back.").arg(cost.join(u' ')));
            m_lossNotice = currentMessage();
        }
    });
    connect(&document, &LevelDocument::changed, this, &EditorStatusBar::showState);
    showState();
}

void EditorStatusBar::showNotice(const QString &text)
{
    constexpr int readingTimeMs = 8'000;
    showMessage(literalMessage(text), readingTimeMs);
}

void EditorStatusBar::showLoss(const CutOff &lost)
{
    QStringList parts;
    for (const auto &[count, text] :
         {std::pair(lost.starts, tr("%n start(s)", nullptr, lost.starts)),
          {lost.tails, tr("%n snake’s tail(s)", nullptr, lost.tails)},
          {lost.portals, tr("%n portal pair(s)", nullptr, lost.portals)},
          {lost.pieces, tr("%n piece(s)", nullptr, lost.pieces)},
          {lost.foods, tr("%n food(s)", nullptr, lost.foods)},
          {lost.walls, tr("%n wall(s)", nullptr, lost.walls)}}) {
        if (count > 0)
            parts.append(text);
    }
    if (!parts.isEmpty()) {
        //: %1 is a list, such as "1 start and 2 walls".
        showNotice(
            tr("That removed %1. Undo takes it back.").arg(QLocale().createSeparatedList(parts)));
        m_lossNotice = currentMessage();
    } else if (currentMessage() == m_lossNotice) {
        clearMessage();
    }
}

void EditorStatusBar::showState()
{
    const QSize size = m_document.level().map.size();
    m_hint->setText(m_tools.hint());
    m_cursor->setText(cursorText());
    m_size->setText(tr("Board %1×%2").arg(size.width()).arg(size.height()));
}

QString EditorStatusBar::cursorText() const
{
    const Cell cell = m_tools.cursor();
    if (!m_tools.showsCursor() || !m_document.level().map.contains(cell))
        return {};

    QRect span = m_document.canvas().selection();
    const Tool::Traits &traits = m_tools.tool().traits();
    if (span.size() == QSize(1, 1))
        span = {};
    if (span.isEmpty() && m_tools.stroke() && !m_tools.stroke()->grabs && traits.spans
        && !traits.needsBothEnds)
        span = areaBetween(m_tools.stroke()->first(), cell);
    if (span.isEmpty())
        return tr("Cell %1").arg(cellText(cell));
    return tr("Cell %1 (%2×%3)").arg(cellText(cell)).arg(span.width()).arg(span.height());
}

} // namespace qsnake
