#include "ui/browser/pack_bar.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/common/plain_text.h"
#include "ui/importing/library_commands.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qsnake {

PackBar::PackBar(LibraryCommands &library, QWidget *parent)
    : QWidget(parent)
    , m_words(plainLabel())
    , m_keep(new QPushButton(tr("Keep This Pack")))
    , m_trash(new QPushButton(tr("Move Pack to Trash")))
{
    m_words->setWordWrap(true);
    m_words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_keep, &QPushButton::clicked, this,
            [this, &library] { library.importFiles({m_shelf.id}); });
    connect(m_trash, &QPushButton::clicked, this,
            [this, &library] { library.moveToTrash({m_shelf.id}, QString(m_shelf.name)); });

    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_words, 1);
    for (QPushButton *button : {m_keep, m_trash}) {
        button->setAutoDefault(false);
        row->addWidget(button);
    }
}

void PackBar::setShelf(const Shelf &shelf)
{
    m_shelf = shelf;
    setVisible(shelf.pack != nullptr);
    if (!shelf.pack)
        return;
    const PackFile &pack = *shelf.pack;
    QStringList lines{excerpt(shownComment(pack), 200)};
    if (!pack.author.isEmpty())
        lines.append(tr("Author: %1").arg(excerpt(pack.author)));
    if (hasErrors(pack.problems))
        lines.append(errorsAmong(pack.problems).front().message);
    lines.removeAll(QString());
    m_words->setText(literalMessage(lines.join(u'\n')));
    m_trash->setVisible(shelf.isOwn);
    m_keep->setVisible(!shelf.isOwn && !isBuiltIn(shelf.id));
}

} // namespace qsnake
