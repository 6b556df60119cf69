#include "ui/editor/panels/properties_panel.h"

#include "core/text.h"
#include "ui/common/form_widgets.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/panels/scenery_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace qsnake {
namespace {

/// The text as it will be read back from a file.
QString asOneLine(QString text)
{
    for (const QChar unreadable : {u'\n', u'\r', u'\0'})
        text.replace(unreadable, u' ');
    return text.trimmed();
}

} // namespace

PropertiesPanel::PropertiesPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_form(new QFormLayout(this))
    , m_comment(new QPlainTextEdit)
    , m_scenery(new SceneryBox)
    , m_wrap(new QComboBox)
    , m_goal(new CountingSpinBox([](int count) { return tr("%n food(s)", nullptr, count); }))
    , m_objective(new QComboBox)
    , m_puzzle(new QCheckBox(tr("Puzzle: one move at a time")))
    , m_seed(new QLineEdit)
    , m_par(new CountingSpinBox([](int count) { return tr("%n move(s)", nullptr, count); }))
{
    addTextField(tr("&Name:"), tr("Change Name"), &Level::name);
    addTextField(tr("&Author:"), tr("Change Author"), &Level::author);
    const QLineEdit *author = m_textFields.back().first;
    connect(author, &QLineEdit::editingFinished, this, [this, author] {
        if (author->isModified())
            emit authorTyped(asOneLine(author->text()));
    });
    addCommentField();
    addSceneryField();
    m_textFields.front().first->setPlaceholderText(tr("The file’s name"));

    m_wrap->addItems({tr("None"), tr("Left and right"), tr("Top and bottom"), tr("All edges")});
    m_wrap->setToolTip(tr("The edges at which the snake comes back on the far side"));
    m_form->addRow(tr("&Wrap:"), m_wrap);
    connect(m_wrap, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Wrap"), &Level::wrap, static_cast<Wrap>(index));
    });

    addGoalFields();
    addPuzzleField();
    addSeedField();

    m_par->setRange(0, limits::maxPar);
    m_par->setSpecialValueText(tr("No stars"));
    m_par->setToolTip(
        tr("A win in so many moves earns three stars, and in half as many again two."));
    m_par->installEventFilter(this);
    m_form->addRow(tr("Par:"), m_par);
    connect(m_par, &QSpinBox::valueChanged, this, [this](int par) {
        change(tr("Change Par"), &Level::par, par > 0 ? std::optional(par) : std::nullopt);
    });

    forwardUndoKeys(*this);
    connect(&document, &LevelDocument::changed, this, &PropertiesPanel::showLevel);
    showLevel();
}

void PropertiesPanel::addCommentField()
{
    m_comment->setTabChangesFocus(true);
    m_comment->setUndoRedoEnabled(false);
    m_comment->setPlaceholderText(tr("A hint for the player"));
    m_comment->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_comment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_comment->setAcceptDrops(false);
    m_comment->installEventFilter(this);
    m_form->addRow(tr("&Comment:"), m_comment);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        change(tr("Change Comment"), &Level::comment, asOneLine(m_comment->toPlainText()));
    });
}

void PropertiesPanel::addSceneryField()
{
    m_scenery->setToolTip(tr("How the level looks in the light and dark themes"));
    m_form->addRow(tr("Scenery:"), m_scenery);
    connect(m_scenery, &QComboBox::activated, this, [this] {
        change(tr("Change Scenery"), &Level::scenery, m_scenery->currentData().toString());
    });
}

void PropertiesPanel::addGoalFields()
{
    m_goal->setRange(0, limits::maxGoal);
    m_goal->setToolTip(tr("How much food wins the game. With 0, the snake has to fill the board."));
    m_goal->installEventFilter(this);
    m_form->addRow(tr("G&oal:"), m_goal);
    connect(m_goal, &QSpinBox::valueChanged, this, [this](int goal) {
        change(tr("Change Goal"), &Level::goal, goal > 0 ? std::optional(goal) : std::nullopt);
    });

    // In the order of the enum.
    m_objective->addItems(
        {tr("Meals, exit or full board"), tr("All the placed food"), tr("A crate on every plate")});
    m_form->insertRow(m_form->rowCount() - 1, tr("Won by:"), m_objective);
    connect(m_objective, &QComboBox::activated, this, [this](int index) {
        Level level = m_document.level();
        if (std::exchange(level.objective, static_cast<Objective>(index))
            == static_cast<Objective>(index))
            return;
        level.goal.reset();
        m_document.edit(tr("Change Goal"), std::move(level));
    });
}

void PropertiesPanel::addPuzzleField()
{
    m_puzzle->setToolTip(tr("No new food appears, and the shortest solution shows as you draw."));
    m_form->addRow(m_puzzle);
    connect(m_puzzle, &QCheckBox::clicked, this, [this](bool isPuzzle) {
        Level level = m_document.level();
        level.rules.set(ruleFor(&Rules::turnBased), isPuzzle ? std::optional(1) : std::nullopt);
        level.rules.set(ruleFor(&Rules::foods), isPuzzle ? std::optional(0) : std::nullopt);
        if (isPuzzle && level.goal > std::ssize(level.foods)) // no new food will make up for it
            level.goal.reset();
        if (isPuzzle && !hasGoal(level, {}) && !level.foods.empty())
            level.objective = Objective::AllFood;
        m_document.edit(tr("Change “%1”").arg(ruleFor(&Rules::turnBased).label()),
                        std::move(level));
    });
}

void PropertiesPanel::addSeedField()
{
    m_seed->setValidator(
        new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,20}"_s), m_seed));
    m_seed->setPlaceholderText(tr("New food in each game"));
    m_seed->setToolTip(tr("With a number here, food appears in the same places in every game."));
    m_form->addRow(tr("Seed:"), m_seed);
    connect(m_seed, &QLineEdit::textEdited, this, [this](const QString &typed) {
        bool isNumber = false;
        const std::uint64_t seed = typed.toULongLong(&isNumber);
        if (isNumber || typed.isEmpty())
            change(tr("Change Seed"), &Level::seed, isNumber ? std::optional(seed) : std::nullopt);
        else
            showLevel(); // it is too large
    });
}

bool PropertiesPanel::eventFilter(QObject *watched, QEvent *event)
{
    // A comment is one paragraph, so Enter leaves it as it does any other field.
    if (watched == m_comment && event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::InsertParagraphSeparator)) {
        event->ignore();
        return true;
    }
    // Digits can only replace the words that stand for no goal, so those get selected.
    if (auto *number = qobject_cast<QSpinBox *>(watched);
        number && event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(number, &QSpinBox::selectAll, Qt::QueuedConnection);
    return QWidget::eventFilter(watched, event);
}

void PropertiesPanel::addTextField(const QString &label, const QString &stepName,
                                   QString Level::*text)
{
    auto *field = new QLineEdit;
    field->setMaxLength(limits::maxLevelBytes); // or a long text from a file would be cut short
    m_form->addRow(label, field);
    m_textFields.emplace_back(field, text);
    connect(field, &QLineEdit::textEdited, this, [this, stepName, text](const QString &typed) {
        change(stepName, text, asOneLine(typed));
    });
}

template <typename Value>
void PropertiesPanel::change(const QString &stepName, Value Level::*member, const Value &value)
{
    Level level = m_document.level();
    level.*member = value;
    m_document.edit(stepName, std::move(level), LevelDocument::Merge::WithSameName);
}

void PropertiesPanel::showLevel()
{
    const Level &level = m_document.level();
    for (const auto &[field, text] : m_textFields) {
        if (asOneLine(field->text()) != level.*text) {
            field->setText(level.*text);
            if (!field->hasFocus())
                field->setCursorPosition(0);
        }
    }
    if (m_shownComment != level.comment && asOneLine(m_comment->toPlainText()) != level.comment) {
        const QSignalBlocker blocker(m_comment);
        m_comment->setPlainText(level.comment);
    }
    m_shownComment = level.comment;
    m_objective->setCurrentIndex(static_cast<int>(level.objective));
    m_puzzle->setChecked(level.rules.appliedTo({}).turnBased);
    m_goal->setEnabled(level.objective == Objective::Meals);
    m_goal->setSpecialValueText(!m_goal->isEnabled() ? u"–"_s
                                : countOf(level, PieceKind::Exit) > 0
                                    ? tr("Placed food, then the exit")
                                    : tr("Fill the board"));
    if (const QString seed = level.seed ? QString::number(*level.seed) : QString();
        m_seed->text() != seed)
        m_seed->setText(seed);
    m_scenery->setCurrentIndex(level.scenery.isEmpty() ? 0 : m_scenery->findData(level.scenery));
    m_wrap->setCurrentIndex(static_cast<int>(level.wrap));
    for (const auto &[field, value] : {std::pair(m_goal, level.goal), {m_par, level.par}}) {
        const QSignalBlocker blocker(field);
        if (field->value() != value.value_or(0))
            field->setValue(value.value_or(0));
    }
}

} // namespace qsnake
