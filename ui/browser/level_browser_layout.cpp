// The part of LevelBrowser that makes its widgets, and ties each to its command.

#include "core/text.h"
#include "ui/browser/level_browser.h"
#include "ui/browser/level_cards.h"
#include "ui/browser/level_details.h"
#include "ui/browser/library_commands.h"
#include "ui/browser/pack_bar.h"
#include "ui/browser/shelf_list.h"
#include "ui/common/plain_text.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace qsnake {

namespace {

constexpr int buttonSpacing = 6;

} // namespace

void LevelBrowser::layOut()
{
    m_search->setAccessibleName(tr("Filter"));
    m_search->setPlaceholderText(tr("Find a level by name, author or comment"));
    m_search->setClearButtonEnabled(true);

    auto *middle = new QVBoxLayout;
    middle->addWidget(m_search);
    middle->addWidget(m_packBar);
    middle->addWidget(m_cards, 1);
    auto *grid = new QGridLayout(this);
    grid->addWidget(m_shelves, 0, 0);
    grid->addLayout(middle, 0, 1);
    grid->addLayout(makeSidePanel(), 0, 2);
    grid->addLayout(makeBottomRow(), 1, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    addShortcuts();
}

QLayout *LevelBrowser::makeSidePanel()
{
    m_play = makeButton(tr("&Play"), [this] { leaveFor(&LevelBrowser::playRequested); });
    m_play->setDefault(true);
    auto *toPack = new QPushButton(tr("&Add to Pack"));
    auto *packs = new QMenu(toPack);
    toPack->setMenu(packs);
    connect(packs, &QMenu::aboutToShow, this, [this, packs] { fillPackMenu(*packs); });
    m_edit = makeButton(tr("&Edit"), [this] { leaveFor(&LevelBrowser::editRequested); });
    m_needingReadable = {
        m_edit,
        makeButton(tr("&Duplicate"),
                   [this] {
                       if (const std::optional<LevelEntry> entry = chosenEntry())
                           m_library->duplicate(entry->path);
                   }),
        toPack,
        makeButton(tr("&Copy for Sharing"), [this] { copyChosen(); }),
    };
    m_remove = makeButton({}, [this] { removeChosen(); });

    auto *column = new QVBoxLayout;
    column->setSpacing(buttonSpacing);
    column->addWidget(m_details, 1);
    for (QPushButton *button : QList{m_play} + m_needingReadable + QList{m_remove})
        column->addWidget(button);
    return column;
}

QLayout *LevelBrowser::makeBottomRow()
{
    m_status->setWordWrap(true);
    QUndoStack &history = m_library->history();
    QPushButton *undo = makeButton(tr("&Undo"), [&history] { history.undo(); });
    undo->setEnabled(false);
    connect(&history, &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(&history, &QUndoStack::undoTextChanged, undo, &QWidget::setToolTip);

    auto *row = new QHBoxLayout;
    row->setSpacing(buttonSpacing);
    row->addWidget(makeButton(tr("&New Pack…"), [this] { m_library->makePack({}); }));
    row->addWidget(makeButton(tr("&Import…"), [this] { m_library->askAndImport({}); }));
    row->addWidget(makeButton(tr("Open &Folder"), [this] { m_library->openFolder(); }));
    row->addWidget(m_status, 1);
    row->addWidget(undo);
    row->addWidget(makeButton(tr("Close"), [this] { reject(); }));
    return row;
}

QPushButton *LevelBrowser::makeButton(const QString &text, const std::function<void()> &action)
{
    auto *button = new QPushButton(text);
    // A click by mnemonic comes a moment after the key, whatever has happened in between.
    connect(button, &QPushButton::clicked, this, [this, button, action] {
        if (button->isEnabled() && !isAsking())
            action();
    });
    return button;
}

void LevelBrowser::addShortcuts()
{
    const auto add = [this](const QKeySequence &key, QWidget *where,
                            const std::function<void()> &action) {
        auto *shortcut = new QShortcut(key, where);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        shortcut->setAutoRepeat(false); // holding Delete would empty the folder
        connect(shortcut, &QShortcut::activated, this, action);
    };
    add(QKeySequence::Delete, m_cards, [this] { m_remove->click(); });
    add(QKeySequence::Copy, m_cards, [this] { copyChosen(); });
    add(Qt::ALT | Qt::Key_Left, this, [this] { moveChosen(-1); });
    add(Qt::ALT | Qt::Key_Right, this, [this] { moveChosen(+1); });
    add(QKeySequence::Undo, this, [this] { m_library->history().undo(); });
    add(QKeySequence::Paste, this, [this] { m_library->importClipboard(shownOwnPack()); });
    add(QKeySequence::Find, this, [this] {
        m_search->setFocus();
        m_search->selectAll();
    });
}

void LevelBrowser::fillPackMenu(QMenu &menu)
{
    menu.clear();
    for (const SharedPack &pack : m_profile.catalogue().ownPacks()) {
        if (pack->isImported())
            continue;
        menu.addAction(literalMenuText(excerpt(pack->name)), this,
                       [this, path = pack->path] { m_library->addToPack(path, chosenPaths()); });
    }
    menu.addSeparator();
    menu.addAction(tr("&New Pack…"), this, [this] { m_library->makePack(chosenPaths()); });
}

} // namespace qsnake
