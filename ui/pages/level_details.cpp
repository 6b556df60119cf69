#include "ui/pages/level_details.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"
#include "ui/pages/card_list.h"
#include "ui/style/scale.h"

#include <QFileInfo>
#include <QVBoxLayout>

namespace qsnake {
namespace {

QString problemsOf(const LevelEntry &entry)
{
    if (entry.isPack())
        return entry.isBroken() ? errorsAmong(entry.pack->problems).front().message : QString();
    const LevelSummary summary = entry.summary.value_or(LevelSummary());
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
    return paragraphs.join(u'\n');
}

void showIfAny(QLabel *label, const QString &text)
{
    constexpr int longestWord = 16; // that surely fits the card, even as its title
    label->setText(wrappable(text, longestWord));
    label->setVisible(!text.isEmpty());
}

} // namespace

LevelDetails::LevelDetails(ProgressTracker &progress, QWidget *parent)
    : QScrollArea(parent)
    , m_progress(progress)
    , m_title(new Label({}, TextStyle::Heading))
    , m_comment(new Label)
    , m_facts(new Label({}, TextStyle::Small))
    , m_problems(new Label)
{
    auto *sheet = new QWidget;
    auto *column = new QVBoxLayout(sheet);
    column->setContentsMargins(4, 0, 4, 0);
    column->setSpacing(6);
    for (QLabel *label : {m_title, m_comment, m_facts, m_problems}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1); // a very long word must not widen the card
        column->addWidget(label);
    }
    column->addStretch();

    setAccessibleName(tr("About the chosen level"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus); // after a click, Enter and Delete still reach the chosen card
    setWidgetResizable(true);
    setWidget(sheet);
    sheet->setAutoFillBackground(false);
    blendIntoPage(*this);
}

void LevelDetails::setEntry(const LevelEntry &entry)
{
    QStringList facts = entry.isPack() ? factsOfPack(entry) : factsOfLevel(entry);
    if (const QString file = QFileInfo(entry.path).fileName(); entry.isOwn && entry.title() != file)
        facts << tr("File: %1").arg(file);
    showIfAny(m_title, entry.title());
    showIfAny(m_comment, entry.isPack() ? excerpt(shownComment(*entry.pack), 200)
                                        : entry.summary.value_or(LevelSummary()).comment);
    showIfAny(m_facts, facts.join(u'\n'));
    showIfAny(m_problems, literalMessage(problemsOf(entry)));
}

QStringList LevelDetails::factsOfPack(const LevelEntry &entry) const
{
    QStringList lines;
    if (!entry.pack->author.isEmpty())
        lines << tr("Author: %1").arg(excerpt(entry.pack->author));
    lines << tr("%Ln level(s)", nullptr, entry.pack->size());
    if (const std::optional<Tally> tally = m_progress.tally({entry.pack}))
        lines << tallyText(*tally);
    return lines;
}

QStringList LevelDetails::factsOfLevel(const LevelEntry &entry) const
{
    const LevelSummary summary = entry.summary.value_or(LevelSummary());
    QStringList lines;
    if (!summary.author.isEmpty())
        lines << tr("Author: %1").arg(summary.author);
    if (summary.isReadable())
        lines << tr("Size: %1×%2").arg(summary.size.width()).arg(summary.size.height())
              << summary.goal;
    if (const QString fixed = fixedByLevel({.rules = summary.rules, .seed = summary.seed});
        !fixed.isEmpty())
        lines << tr("Rules: %1").arg(fixed);
    if (summary.par)
        lines << tr("%1 in %Ln move(s)", nullptr, *summary.par).arg(starsText(mostStars));
    if (const std::optional<LevelRecord> record = m_progress.current().recordOf(summary.key);
        record && record->moves > 0)
        lines << tr("Your best: %Ln move(s)", nullptr, record->moves);
    return lines;
}

} // namespace qsnake
