#include "ui/editor/panels/level_panel.h"

#include "core/text.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"
#include "ui/editor/editor_actions.h"
#include "ui/editor/panels/goal_sentence.h"
#include "ui/editor/panels/rule_list.h"
#include "ui/editor/panels/scenery_box.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace qsnake {
namespace {

/// The text as it will be read back from a file.
QString asOneLine(QString text)
{
    for (const QChar unreadable : {u'\n', u'\r', u'\0'})
        text.replace(unreadable, u' ');
    return text.trimmed();
}

QStringList asNotes(const QString &text)
{
    return text.trimmed().isEmpty() ? QStringList() : text.split(u'\n');
}

QPlainTextEdit *paragraphField(const QString &placeholder, int lines)
{
    auto *field = new QPlainTextEdit;
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    field->setAcceptDrops(false);
    field->setPlaceholderText(placeholder);
    field->setFixedHeight((lines + 1) * field->fontMetrics().lineSpacing());
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return field;
}

QString kindExplanation(LevelKind kind)
{
    switch (kind) {
    case LevelKind::Arcade:
        break;
    case LevelKind::Match:
        return LevelPanel::tr("A race against computer snakes.");
    case LevelKind::Puzzle:
        return LevelPanel::tr("One move at a time, with undo.");
    case LevelKind::Gravity:
        return LevelPanel::tr("A puzzle seen from the side, where things fall.");
    }
    return LevelPanel::tr("One snake that never stops.");
}

} // namespace

LevelPanel::LevelPanel(LevelDocument &document, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_form(new QFormLayout(this))
    , m_rules(new RuleList(document))
{
    setAccessibleName(tr("Level"));
    m_form->setVerticalSpacing(5);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    addKindButtons();
    m_form->addRow(new GoalSentence(document));
    addRivalFields();
    addParField();
    addSeedField();

    addHeading(tr("For the player"));
    addTextFields();
    addSceneryField();

    addHeading(tr("Rules"));
    addWrapField();
    m_form->addRow(m_rules);
    addNotesField();

    forwardUndoKeys(*this);
}

QSize LevelPanel::sizeHint() const
{
    return {std::max(minimumSizeHint().width(), 16 * fontMetrics().height()),
            QWidget::sizeHint().height()};
}

void LevelPanel::focusRules()
{
    m_rules->setFocus(Qt::ShortcutFocusReason);
}

bool LevelPanel::eventFilter(QObject *watched, QEvent *event)
{
    // A comment is one paragraph, so Enter leaves it as it does any other field.
    if (watched == m_comment && event->type() == QEvent::KeyPress
        && static_cast<QKeyEvent *>(event)->matches(QKeySequence::InsertParagraphSeparator)) {
        event->ignore();
        return true;
    }
    // Digits can only replace the words that stand for no par, so those get selected.
    if (watched == m_par && event->type() == QEvent::FocusIn)
        QMetaObject::invokeMethod(m_par, &QSpinBox::selectAll, Qt::QueuedConnection);
    // A typed par waits for Enter, but Ctrl+S or F5 must not miss it.
    if (watched == m_par && event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Control || key->modifiers().testFlag(Qt::ControlModifier)
            || (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F35))
            m_par->interpretText();
    }
    return QWidget::eventFilter(watched, event);
}

void LevelPanel::addKindButtons()
{
    auto *kinds = new QButtonGroup(this);
    auto *row = new QHBoxLayout;
    row->setSpacing(2);
    for (const LevelKind kind : allLevelKinds) {
        auto *button = new QToolButton;
        button->setText(kindName(kind));
        button->setToolTip(kindExplanation(kind));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus); // a click leaves the focus with the board
        button->setMinimumHeight(2 * fontMetrics().height());
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        kinds->addButton(button, static_cast<int>(kind));
        row->addWidget(button, 1);
    }
    QLabel *explanation = hintLabel();
    explanation->setWordWrap(true);
    m_form->addRow(row);
    m_form->addRow(explanation);

    connect(kinds, &QButtonGroup::idClicked, this,
            [this](int id) { m_document.setKind(allLevelKinds.at(id)); });
    follow([kinds, explanation](const Level &level) {
        QAbstractButton *chosen = kinds->button(static_cast<int>(kindOf(level)));
        chosen->setChecked(true);
        for (QAbstractButton *button : kinds->buttons()) {
            QFont font;
            font.setBold(button == chosen);
            if (button->font().bold() != font.bold())
                button->setFont(font);
        }
        explanation->setText(kindExplanation(kindOf(level)));
    });
}

void LevelPanel::addRivalFields()
{
    auto *count = new QSpinBox;
    count->setRange(1, limits::maxStarts - 1);
    auto *strength = new QComboBox;
    strength->setAccessibleName(tr("Their strength"));
    strength->addItems({tr("Easy"), tr("Normal"), tr("Hard")});
    auto *fields = new QWidget;
    auto *row = new QHBoxLayout(fields);
    row->setContentsMargins({});
    row->addWidget(count);
    row->addWidget(strength, 1);
    QLabel *label = plainLabel(tr("Rivals:"));
    label->setBuddy(count);
    count->setAccessibleName(tr("Number of rivals"));
    m_form->addRow(label, fields);

    const auto take = [this, count, strength] {
        change(tr("Change Rivals"), &Level::rivals,
               std::optional(Rivals{count->value(), allStrengths.at(strength->currentIndex())}));
    };
    connect(count, &QSpinBox::valueChanged, this, take);
    connect(strength, &QComboBox::activated, this, take);
    follow([this, count, strength, fields](const Level &level) {
        const Rivals rivals = level.rivals.value_or(Rivals());
        showNumber(*count, rivals.count);
        strength->setCurrentIndex(static_cast<int>(rivals.strength));
        showRow(fields, kindOf(level) == LevelKind::Match);
    });
}

void LevelPanel::addParField()
{
    m_par = new CountingSpinBox([](int count) { return tr("%n move(s)", nullptr, count); });
    m_par->setRange(0, limits::maxPar);
    m_par->setSpecialValueText(tr("No stars"));
    m_par->setToolTip(
        tr("A win in so many moves earns three stars, and in half as many again two."));
    m_par->setKeyboardTracking(false); // or a puzzle would raise the first digit to its solution
    m_par->installEventFilter(this);
    m_form->addRow(tr("Par:"), m_par);

    connect(m_par, &QSpinBox::valueChanged, this, [this](int moves) {
        m_document.edit(
            tr("Change Par"),
            withPar(m_document.level(), moves > 0 ? std::optional(moves) : std::nullopt),
            LevelDocument::Merge::WithSameName);
    });
    follow([this](const Level &level) { showNumber(*m_par, level.par.value_or(0)); });
}

void LevelPanel::addSeedField()
{
    auto *field = new QLineEdit;
    field->setValidator(
        new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,20}"_s), field));
    field->setPlaceholderText(tr("Random"));
    field->setToolTip(tr("With a number here, food appears in the same places in every game."));
    m_form->addRow(tr("Seed:"), field);

    const auto showSeed = [this, field](const Level &level) {
        if (const QString seed = level.seed ? QString::number(*level.seed) : QString();
            field->text() != seed)
            field->setText(seed);
        showRow(field, dependsOnSeed(level));
    };
    connect(field, &QLineEdit::textEdited, this, [this, showSeed](const QString &typed) {
        bool isNumber = false;
        const std::uint64_t seed = typed.toULongLong(&isNumber);
        if (isNumber || typed.isEmpty())
            change(tr("Change Seed"), &Level::seed, isNumber ? std::optional(seed) : std::nullopt);
        else
            showSeed(m_document.level()); // it is too large
    });
    follow(showSeed);
}

void LevelPanel::addTextFields()
{
    addTextField(tr("&Name:"), tr("Change Name"), &Level::name);
    const QLineEdit *author = addTextField(tr("&Author:"), tr("Change Author"), &Level::author);
    connect(author, &QLineEdit::editingFinished, this, [this, author] {
        if (author->isModified())
            emit authorTyped(asOneLine(author->text()));
    });
    addCommentField();

    QLineEdit *hint = addTextField(tr("Hint:"), tr("Change Hint"), &Level::hint);
    hint->setPlaceholderText(tr("Shown on request"));
    follow([this, hint](const Level &level) { showRow(hint, isPuzzle(level)); });
}

void LevelPanel::addCommentField()
{
    m_comment = paragraphField(tr("Shown with the level"), 3);
    m_comment->installEventFilter(this);
    m_form->addRow(tr("&Comment:"), m_comment);
    connect(m_comment, &QPlainTextEdit::textChanged, this, [this] {
        change(tr("Change Comment"), &Level::comment, asOneLine(m_comment->toPlainText()));
    });
    // Reading a long text back at each stroke would be slow, so the last one is kept.
    follow([this, shown = QString()](const Level &level) mutable {
        if (std::exchange(shown, level.comment) != level.comment
            && asOneLine(m_comment->toPlainText()) != level.comment) {
            const QSignalBlocker blocker(m_comment);
            m_comment->setPlainText(level.comment);
        }
    });
}

void LevelPanel::addSceneryField()
{
    auto *box = new SceneryBox;
    box->setToolTip(tr("How the level looks in the light and dark themes"));
    m_form->addRow(tr("Scenery:"), box);
    connect(box, &QComboBox::activated, this, [this, box] {
        change(tr("Change Scenery"), &Level::scenery, box->currentData().toString());
    });
    follow([box](const Level &level) { box->showLevel(level); });
}

void LevelPanel::addWrapField()
{
    auto *box = new QComboBox;
    box->addItems({tr("None"), tr("Left and right"), tr("Top and bottom"), tr("All edges")});
    box->setToolTip(tr("The edges at which the snake comes back on the far side"));
    m_form->addRow(tr("&Wrap:"), box);
    connect(box, &QComboBox::activated, this, [this](int index) {
        change(tr("Change Wrap"), &Level::wrap, static_cast<Wrap>(index));
    });
    follow([this, box](const Level &level) {
        box->setCurrentIndex(static_cast<int>(level.wrap));
        showRow(box, !hasGravity(level));
    });
}

void LevelPanel::addNotesField()
{
    QPlainTextEdit *field = paragraphField(tr("Kept in the file, and never shown in play"), 3);
    addHeading(tr("Your notes"), field);
    m_form->addRow(field);
    connect(field, &QPlainTextEdit::textChanged, this, [this, field] {
        change(tr("Change Notes"), &Level::notes, asNotes(field->toPlainText()));
    });
    follow([field, shown = QStringList()](const Level &level) mutable {
        if (std::exchange(shown, level.notes) != level.notes
            && asNotes(field->toPlainText()) != level.notes) {
            const QSignalBlocker blocker(field);
            field->setPlainText(level.notes.join(u'\n'));
        }
    });
}

void LevelPanel::addHeading(const QString &text, QWidget *buddy)
{
    QLabel *heading = boldLabel(text);
    heading->setContentsMargins(0, fontMetrics().height() / 2, 0, 0);
    heading->setBuddy(buddy);
    m_form->addRow(heading);
}

QLineEdit *LevelPanel::addTextField(const QString &label, const QString &stepName,
                                    QString Level::*text)
{
    auto *field = new QLineEdit;
    field->setMaxLength(limits::maxLevelBytes); // or a long text from a file would be cut short
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, [this, stepName, text](const QString &typed) {
        change(stepName, text, asOneLine(typed));
    });
    follow([field, text](const Level &level) {
        if (asOneLine(field->text()) == level.*text)
            return;
        field->setText(level.*text);
        if (!field->hasFocus())
            field->setCursorPosition(0);
    });
    return field;
}

void LevelPanel::follow(const std::function<void(const Level &)> &show)
{
    auto refresh = [this, show] { show(m_document.level()); };
    refresh();
    connect(&m_document, &LevelDocument::changed, this, std::move(refresh));
}

void LevelPanel::showRow(QWidget *field, bool isShown)
{
    if (m_form->isRowVisible(field) != isShown) // setting it always lays the form out again
        m_form->setRowVisible(field, isShown);
}

template <typename Value>
void LevelPanel::change(const QString &stepName, Value Level::*member, const Value &value)
{
    Level level = m_document.level();
    level.*member = value;
    m_document.edit(stepName, std::move(level), LevelDocument::Merge::WithSameName);
}

} // namespace qsnake
