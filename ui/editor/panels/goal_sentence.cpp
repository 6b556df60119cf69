#include "ui/editor/panels/goal_sentence.h"

#include "ui/common/form_widgets.h"
#include "ui/common/game_words.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace qsnake {
namespace {

bool isWonByExitAlone(const Level &level)
{
    return countOf(level, PieceKind::Exit) > 0 && level.foods.empty();
}

} // namespace

GoalSentence::GoalSentence(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_task(new QComboBox)
    , m_meals(new CountingSpinBox([](int count) { return tr("%n food(s)", nullptr, count); }))
    , m_ending(plainLabel())
{
    //: A sentence begins here, and goes on with words such as "fill the board".
    QLabel *opening = boldLabel(tr("T&o win,"));
    opening->setBuddy(m_task);
    m_task->setAccessibleName(tr("How it is won"));
    m_task->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_meals->setAccessibleName(tr("Foods to eat"));
    m_meals->setRange(1, limits::maxGoal);
    m_ending->setWordWrap(true);

    auto *blanks = new QHBoxLayout;
    blanks->addWidget(m_task, 1);
    blanks->addWidget(m_meals, 1);
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(opening);
    column->addLayout(blanks);
    column->addWidget(m_ending);

    connect(m_task, &QComboBox::activated, this, [this](int index) {
        m_document.edit(tr("Change Goal"), withTask(m_document.level(), static_cast<Task>(index)));
    });
    connect(m_meals, &QSpinBox::valueChanged, this, [this](int meals) {
        m_document.edit(tr("Change Goal"), withMealGoal(m_document.level(), meals),
                        LevelDocument::Merge::WithSameName);
    });
    connect(&document, &LevelDocument::changed, this, &GoalSentence::showLevel);
    showLevel();
}

void GoalSentence::showLevel()
{
    const Level &level = m_document.level();
    showTasks();
    const std::optional<int> meals = mealGoalOf(level, level.rules.appliedTo({}));
    showNumber(*m_meals, meals.value_or(m_meals->value()));
    m_task->setVisible(!hasGravity(level));
    m_meals->setVisible(meals && !hasGravity(level));
    m_ending->setText(endingWords());
    m_ending->setHidden(m_ending->text().isEmpty());
}

/// An item's index is its Task. The last is left out beside an exit, which is a goal in itself.
void GoalSentence::showTasks()
{
    const Level &level = m_document.level();
    QStringList words{taskWords(Task::Meals), taskWords(Task::AllFood), taskWords(Task::Crates)};
    if (countOf(level, PieceKind::Exit) == 0)
        words << taskWords(Task::None);

    QStringList shown;
    for (int index = 0; index < m_task->count(); ++index)
        shown << m_task->itemText(index);
    if (shown != words) {
        m_task->clear();
        m_task->addItems(words);
    }
    m_task->setCurrentIndex(static_cast<int>(taskOf(level)));
}

QString GoalSentence::taskWords(Task task) const
{
    const Level &level = m_document.level();
    switch (task) {
    case Task::Meals:
        //: A number of foods follows.
        return tr("eat");
    case Task::AllFood:
        return isWonByExitAlone(level) ? tr("reach the exit") : tr("eat all the placed food");
    case Task::Crates:
        return tr("put a crate on every plate");
    case Task::None:
        break;
    }
    if (kindOf(level) == LevelKind::Match)
        return tr("outlast the rivals");
    return level.rules.appliedTo({}).inEffect().timeLimit > 0 ? tr("stay alive")
                                                              : tr("fill the board");
}

QString GoalSentence::endingWords() const
{
    const Level &level = m_document.level();
    if (hasGravity(level)) { // there are no blanks to fill
        return level.foods.empty() ? tr("lead every snake to the exit.")
                                   : tr("eat all the food, and then lead every snake to the exit.");
    }
    const Task task = taskOf(level);
    const bool isMatch = kindOf(level) == LevelKind::Match;
    QStringList parts;
    if (countOf(level, PieceKind::Exit) > 0 && (task != Task::AllFood || !isWonByExitAlone(level)))
        parts << tr("and then reach the exit");
    if (isMatch && task != Task::None)
        parts << tr("or outlast the rivals");

    if (const int seconds = level.rules.appliedTo({}).inEffect().timeLimit; seconds > 0) {
        //: %1 is a time, such as "2:05". So it is in the next two.
        const QString form = isMatch              ? tr("or lead after %1")
                             : task == Task::None ? tr("for %1")
                                                  : tr("within %1");
        parts << form.arg(durationText(std::chrono::seconds(seconds)));
    }
    //: The end of the sentence that says how a level is won.
    return parts.isEmpty() ? QString() : tr("%1.").arg(parts.join(u' '));
}

} // namespace qsnake
