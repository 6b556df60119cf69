#include "ui/browser/pack_bar.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/browser/library_commands.h"
#include "ui/common/plain_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace qsnake {

PackBar::PackBar(LibraryCommands &library, QWidget *parent)
    : QWidget(parent)
    , m_words(plainLabel())
    , m_add(new QPushButton(tr("Add Files…")))
    , m_keep(new QPushButton(tr("Keep This Pack")))
    , m_menu(new QMenu(this))
{
    m_words->setWordWrap(true);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_add, &QPushButton::clicked, this,
            [this, &library] { library.askAndImport(m_shelf.id); });

    connect(m_keep, &QPushButton::clicked, this,
            [this, &library] { library.importFiles({m_shelf.id}, {}); });
    m_menu->addAction(tr("&Export as One File…"), this,
                      [this, &library] { library.exportPack(PackFile(*m_shelf.pack)); });
    m_menu->addAction(tr("&Copy Pack for Sharing"), this, &PackBar::copy);
    m_menu->addSeparator();
    m_changingActions = {
        m_menu->addAction(tr("&Name and Author…"), this,
                          [this, &library] { library.describePack(QString(m_shelf.id)); }),
        m_menu->addAction(
            tr("Move Pack to &Trash"), this,
            [this, &library] { library.moveToTrash({m_shelf.id}, QString(m_shelf.name)); }),
    };
    auto *more = new QPushButton(tr("Pac&k"));
    more->setMenu(m_menu);

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_words, 1);
    for (QPushButton *button : {m_add, m_keep, more}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
}

void PackBar::setShelf(const Shelf &shelf)
{
    m_shelf = shelf;
    setVisible(shelf.pack != nullptr);
    // The menu may be open while a pack goes, or open a moment after its mnemonic was pressed.
    for (QAction *action : m_menu->actions())
        action->setEnabled(shelf.pack != nullptr);
    if (!shelf.pack)
        return;
    const PackFile &pack = *shelf.pack;
    QStringList lines{excerpt(shownComment(pack), 200)};
    if (!pack.author.isEmpty())
        lines.append(tr("Author: %1").arg(excerpt(pack.author)));
    if (hasErrors(pack.problems))
        lines.append(errorsAmong(pack.problems).front().message);
    else if (shelf.isOwn && pack.size() > 1)
        lines.append(tr("To reorder, drag a level or press Alt+Left or Alt+Right."));
    lines.removeAll(QString());
    m_words->setText(literalMessage(lines.join(u'\n')));
    m_add->setVisible(shelf.isOwn);
    m_keep->setVisible(!shelf.isOwn && !isBuiltIn(shelf.id));
    for (QAction *action : std::as_const(m_changingActions))
        action->setEnabled(shelf.isOwn);
}

void PackBar::copy()
{
    const Result<QByteArray> bytes = writePack(*m_shelf.pack);
    if (bytes)
        QGuiApplication::clipboard()->setText(sharingText(*bytes));
    emit noticed(bytes ? tr("The pack is copied. Your friend opens it with Ctrl+V.")
                       : bytes.error().message);
}

} // namespace qsnake
