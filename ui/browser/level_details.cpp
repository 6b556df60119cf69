#include "ui/browser/level_details.h"

#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"

#include <QFileInfo>
#include <QLabel>
#include <QVBoxLayout>

namespace qsnake {
namespace {

QString factsOf(const LevelEntry &entry, const LevelSummary &summary)
{
    QStringList lines;
    if (!summary.author.isEmpty())
        lines << LevelDetails::tr("Author: %1").arg(summary.author);
    if (summary.isReadable()) {
        lines
            << LevelDetails::tr("Size: %1×%2").arg(summary.size.width()).arg(summary.size.height())
            << summary.goal;
    }
    if (const QString fixed = fixedByLevel({.rules = summary.rules, .seed = summary.seed});
        !fixed.isEmpty()) {
        lines << LevelDetails::tr("Rules: %1").arg(fixed);
    }
    if (summary.par)
        lines << LevelDetails::tr("%1 in %Ln move(s)", nullptr, *summary.par).arg(starsText(3));
    if (entry.record && entry.record->moves > 0)
        lines << LevelDetails::tr("Your best: %Ln move(s)", nullptr, entry.record->moves);
    if (entry.shelf.isOwn && !entry.shelf.pack && entry.title() != QFileInfo(entry.path).fileName())
        lines << LevelDetails::tr("File: %1").arg(QFileInfo(entry.path).fileName());
    return lines.join(u'\n');
}

QString problemsOf(const LevelSummary &summary)
{
    QStringList paragraphs;
    if (summary.isBroken())
        paragraphs << LevelDetails::tr("This level cannot be played.");
    for (const Problem &problem : summary.firstProblems) {
        const QString text = problem.line
                                 ? LevelDetails::tr("Line %1: %2")
                                       .arg(QString::number(*problem.line), problem.message)
                                 : problem.message;
        paragraphs << (problem.severity() == Severity::Warning
                           ? LevelDetails::tr("Warning. %1").arg(text)
                           : text);
    }
    if (const auto more = summary.problemCount - std::ssize(summary.firstProblems); more > 0)
        paragraphs << LevelDetails::tr("And %n more problem(s).", nullptr, static_cast<int>(more));
    return paragraphs.join(u"\n\n");
}

void showIfAny(QLabel *label, const QString &text)
{
    constexpr int longestWord = 16; // that surely fits the page, even as its title
    label->setText(wrappable(text, longestWord));
    label->setVisible(!text.isEmpty());
}

} // namespace

LevelDetails::LevelDetails(QWidget *parent)
    : QScrollArea(parent)
    , m_title(plainLabel())
    , m_comment(plainLabel())
    , m_facts(hintLabel())
    , m_problems(plainLabel())
{
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(fontInfo().pointSizeF() * 1.4);
    m_title->setFont(large);

    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(fontMetrics().height() * 2 / 3);
    for (QLabel *label : {m_title, m_comment, m_facts, m_problems}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // A very long word must not widen the page.
        column->addWidget(label);
    }
    column->addStretch();

    setAccessibleName(tr("About the chosen level"));
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFixedWidth(fontMetrics().averageCharWidth() * 34);
    setWidgetResizable(true);
    setWidget(page);
}

void LevelDetails::setEntry(const std::optional<LevelEntry> &entry)
{
    const LevelSummary summary = entry && entry->summary ? *entry->summary : LevelSummary();
    showIfAny(m_title, entry ? entry->title() : QString());
    showIfAny(m_comment, summary.comment);
    showIfAny(m_facts, entry ? factsOf(*entry, summary) : QString());
    showIfAny(m_problems, literalMessage(problemsOf(summary)));
}

} // namespace qsnake
