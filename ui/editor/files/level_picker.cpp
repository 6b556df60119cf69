#include "ui/editor/files/level_picker.h"

#include "core/storage/built_in_levels.h"
#include "core/text.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace qsnake {

LevelPicker::LevelPicker(Profile &profile, const QString &title, QWidget *parent)
    : QDialog(parent)
    , m_index(profile.levels())
    , m_ownLevels(levelsIn(profile.folders().levelsFolder()))
    , m_ownPacks(m_index.ownPacks())
    , m_search(new QLineEdit)
    , m_list(new QTreeWidget)
{
    setWindowTitle(title);
    m_search->setAccessibleName(tr("Search"));
    m_search->setPlaceholderText(tr("Find a level or pack by name, author or comment"));
    m_search->setClearButtonEnabled(true);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Levels and packs"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_ok = buttons->button(QDialogButtonBox::Ok);
    auto *column = new QVBoxLayout(this);
    column->addWidget(m_search);
    column->addWidget(m_list);
    column->addWidget(buttons);
    resize(560, 420);

    m_refillSoon.setSingleShot(true);
    m_refillSoon.setInterval(std::chrono::milliseconds(150));
    m_refillSoon.callOnTimeout(this, [this] {
        // The first row stays the best match, unless the user has moved on from it.
        const int scrolled = m_list->verticalScrollBar()->value();
        refill(m_list->currentIndex().row() > 0 ? path() : QString());
        m_list->verticalScrollBar()->setValue(scrolled);
    });
    connect(&m_index, &LevelIndex::levelRead, this, [this] {
        if (!m_refillSoon.isActive())
            m_refillSoon.start();
    });
    connect(m_search, &QLineEdit::textChanged, this, [this] { refill({}); });
    connect(m_list, &QTreeWidget::doubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    refill({});
}

QString LevelPicker::path() const
{
    return m_list->currentIndex().siblingAtColumn(0).data(Qt::UserRole).toString();
}

/// The keys that move in the list work from the search field too.
bool LevelPicker::eventFilter(QObject *watched, QEvent *event)
{
    constexpr std::array listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress
        || std::ranges::count(listKeys, static_cast<QKeyEvent *>(event)->key()) == 0)
        return QDialog::eventFilter(watched, event);
    m_list->setFocus(); // a screen reader follows the focus
    QCoreApplication::sendEvent(m_list, event);
    return true;
}

void LevelPicker::listPack(const PackFile &pack, const QString &place,
                           std::vector<Entry> &entries) const
{
    const QString name = excerpt(shownName(pack));
    entries.push_back({pack.path, name, place, pack.author + u' ' + shownComment(pack)});
    if (m_search->text().trimmed().isEmpty())
        return;
    int number = 0;
    for (const std::optional<LevelSummary> &level : m_index.summariesIn(pack.path)) {
        ++number;
        if (level) {
            entries.push_back({pack.pathOf(number), level->name,
                               tr("%1, level %2").arg(name, QLocale().toString(number)),
                               level->author + u' ' + level->comment});
        }
    }
}

void LevelPicker::listLevels(const QStringList &paths, const QString &place,
                             std::vector<Entry> &entries) const
{
    for (const QString &path : paths) {
        const LevelSummary level = m_index.summaryOf(path).value_or(LevelSummary());
        const QString fileName = QFileInfo(path).fileName();
        entries.push_back({path, level.isReadable() ? level.name : fileName, place,
                           QStringList{level.author, level.comment, fileName}.join(u' ')});
    }
}

/// Those that match by their names alone come first.
std::vector<LevelPicker::Entry> LevelPicker::matches() const
{
    std::vector<Entry> entries;
    for (const SharedPack &pack : m_ownPacks)
        listPack(*pack, tr("Your pack of %n level(s)", nullptr, pack->size()), entries);
    listLevels(m_ownLevels, tr("Your level"), entries);
    for (const std::vector<SharedPack> *packs : {&campaignPacks(), &puzzlePacks()}) {
        for (const SharedPack &pack : *packs)
            listPack(*pack, tr("Built-in pack of %n level(s)", nullptr, pack->size()), entries);
    }
    listLevels(levelsIn(u":/levels/classic"_s) + arenaPaths(), tr("Built-in level"), entries);

    const QStringList words = m_search->text().split(u' ', Qt::SkipEmptyParts);
    const auto hasAllWords = [&words](const QString &text) {
        return std::ranges::all_of(words, [&text](const QString &word) {
            return text.contains(word, Qt::CaseInsensitive);
        });
    };
    std::erase_if(entries, [&](const Entry &entry) {
        return !hasAllWords(entry.name + u' ' + entry.details);
    });
    std::ranges::stable_partition(entries, hasAllWords, &Entry::name);
    return entries;
}

void LevelPicker::refill(const QString &chosenPath)
{
    QList<QTreeWidgetItem *> items;
    QTreeWidgetItem *chosen = nullptr;
    for (const Entry &entry : matches()) {
        auto *item = new QTreeWidgetItem({entry.name, entry.place});
        item->setData(0, Qt::UserRole, entry.path);
        item->setData(0, Qt::AccessibleDescriptionRole, entry.place);
        item->setForeground(1, palette().placeholderText());
        items.append(item);
        if (!chosen || entry.path == chosenPath)
            chosen = item;
    }
    m_list->clear();
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(chosen);
    m_ok->setEnabled(chosen != nullptr);
}

} // namespace qsnake
