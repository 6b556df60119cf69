#include "ui/pages/level_list.h"

#include "core/storage/built_in_levels.h"
#include "core/storage/level_file.h"
#include "core/text.h"
#include "ui/pages/card_list.h"

#include <QFileInfo>

namespace qsnake {
namespace {

QString lineOf(const LevelEntry &entry)
{
    if (entry.isGuestPack())
        return LevelList::tr("Not kept yet");
    if (entry.isPack())
        return LevelList::tr("%Ln level(s)", nullptr, entry.pack->size());
    if (entry.pack) {
        return LevelList::tr("%1 · %2").arg(QLocale().toString(entry.number),
                                            excerpt(shownName(*entry.pack)));
    }
    if (!entry.summary || !entry.summary->isReadable())
        return {};
    const QSize size = entry.summary->size;
    const QString line = entry.summary->author.isEmpty()
                             ? u"%1×%2"_s.arg(size.width()).arg(size.height())
                             : entry.summary->author;
    return entry.hasGravity() ? LevelList::tr("%1 · %2").arg(ruleFor(&Rules::gravity).label(), line)
                              : line;
}

QString pictureKeyOf(const LevelEntry &entry)
{
    if (!entry.pack) {
        const auto [changed, size] = LevelIndex::stampOf(entry.path);
        return u"%1 %2 "_s.arg(changed.toMSecsSinceEpoch()).arg(size) + entry.path;
    }
    if (entry.pack->levels.empty())
        return {};
    return QString::number(qHash(entry.pack->levels.at(std::max(entry.number, 1) - 1).text));
}

} // namespace

bool LevelEntry::isBroken() const
{
    return isPack() ? hasErrors(pack->problems) : summary && summary->isBroken();
}

bool LevelEntry::hasGravity() const
{
    return summary && summary->rules.appliedTo({}).gravity;
}

bool LevelEntry::isGuestPack() const
{
    return isPack() && !isOwn && !isBuiltIn(path);
}

QString LevelEntry::title() const
{
    const QString name = isPack()  ? excerpt(shownName(*pack), 200)
                         : summary ? summary->name
                                   : QString();
    if (!name.isEmpty())
        return name;
    return number > 0 ? LevelList::tr("Level %1").arg(number) : QFileInfo(path).fileName();
}

LevelReading LevelEntry::read() const
{
    return pack ? pack->read(std::max(number, 1)) : loadLevel(path);
}

LevelList::LevelList(Profile &profile, QObject *parent)
    : QAbstractListModel(parent)
    , m_profile(profile)
{
    connect(&profile.levels(), &LevelIndex::levelRead, this, &LevelList::setSummary);
}

void LevelList::refresh(const QString &guestPack)
{
    QList<LevelEntry> entries = list(guestPack);
    if (std::ranges::equal(entries, m_entries, {}, &LevelEntry::path, &LevelEntry::path)) {
        m_entries = std::move(entries);
        emit dataChanged(index(0), index(rowCount() - 1));
        return;
    }
    beginResetModel();
    m_entries = std::move(entries);
    m_rows.clear();
    for (int row = 0; const LevelEntry &entry : std::as_const(m_entries))
        m_rows.insert(entry.path, row++);
    endResetModel();
}

std::optional<LevelRecord> LevelList::recordOf(const LevelEntry &entry) const
{
    return entry.summary ? m_profile.progress().current().recordOf(entry.summary->key)
                         : std::nullopt;
}

int LevelList::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant LevelList::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const LevelEntry &entry = entryAt(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return entry.title();
    case Qt::AccessibleTextRole:
        if (const int stars = starsOf(entry); stars > 0)
            return tr("%1, %n star(s)", nullptr, stars).arg(entry.title());
        return badgeOf(entry).isEmpty() ? entry.title() : entry.title() + tr(", ") + badgeOf(entry);
    case Qt::AccessibleDescriptionRole:
    case CardList::LineRole:
        return lineOf(entry);
    case CardList::StarsRole:
        return starsOf(entry);
    case CardList::BadgeRole:
        return badgeOf(entry);
    case CardList::IsBadRole:
        return entry.isBroken();
    case CardList::IsPackRole:
        return entry.isPack();
    case CardList::PictureKeyRole:
        return pictureKeyOf(entry);
    default:
        return {};
    }
}

/// Single levels are asked for first, so that a pack of thousands does not keep their names
/// waiting.
QList<LevelEntry> LevelList::list(const QString &guestPack) const
{
    LevelIndex &index = m_profile.levels();
    const QString ownShelf = m_profile.folders().levelsFolder();
    QList<LevelEntry> singles;
    for (const QString &shelf : {ownShelf, QString(classicsShelf), QString(arenasShelf)}) {
        for (const QString &path : levelsIn(shelf))
            singles.append({path, shelf, nullptr, 0, shelf == ownShelf, index.summaryOf(path)});
    }

    QList<LevelEntry> packs;
    for (const SharedPack &pack : index.ownPacks())
        packs.append({pack->path, ownShelf, pack, 0, true});
    for (const std::vector<SharedPack> &builtIn : {campaignPacks(), puzzlePacks()}) {
        for (const SharedPack &pack : builtIn)
            packs.append({pack->path, {}, pack});
    }
    if (QFileInfo(guestPack).isFile()
        && std::ranges::count(packs, guestPack, &LevelEntry::path) == 0)
        packs.prepend({guestPack, ownShelf, index.pack(guestPack)});

    QList<LevelEntry> entries = packs + singles;
    for (const LevelEntry &whole : std::as_const(packs)) {
        const LevelIndex::Summaries &summaries = index.summariesIn(whole.path);
        for (int number = 1; number <= whole.pack->size(); ++number) {
            entries.append(
                {whole.pack->pathOf(number), whole.path, whole.pack, number, false,
                 number <= std::ssize(summaries) ? summaries[number - 1] : std::nullopt});
        }
    }
    return entries;
}

int LevelList::starsOf(const LevelEntry &entry) const
{
    const std::optional<LevelRecord> record = recordOf(entry);
    return record ? record->stars(entry.summary->par) : 0;
}

QString LevelList::badgeOf(const LevelEntry &entry) const
{
    if (entry.isBroken())
        return entry.isPack() ? tr("Damaged") : tr("Broken");
    return recordOf(entry) ? tr("Won") : QString();
}

void LevelList::setSummary(const QString &path, const LevelSummary &summary)
{
    if (const QModelIndex level = indexOf(path); level.isValid()) {
        m_entries[level.row()].summary = summary;
        emit dataChanged(level, level);
    }
}

LevelFilter::LevelFilter(LevelList &levels, QObject *parent)
    : QSortFilterProxyModel(parent)
    , m_levels(levels)
{
    setSourceModel(&levels);
}

void LevelFilter::narrow(const QString &shelf, const QString &text)
{
    m_shelf = shelf;
    m_words = text.simplified().split(u' ', Qt::SkipEmptyParts);
    invalidate();
    sort(m_words.isEmpty() ? -1 : 0);
}

const LevelEntry &LevelFilter::entryAt(const QModelIndex &index) const
{
    return m_levels.entryAt(mapToSource(index).row());
}

bool LevelFilter::filterAcceptsRow(int row, const QModelIndex & /*parent*/) const
{
    const LevelEntry &entry = m_levels.entryAt(row);
    if (m_words.isEmpty())
        return entry.shelf == m_shelf;

    QStringList texts{entry.pack ? shownName(*entry.pack).left(200)
                                 : QFileInfo(entry.path).completeBaseName()};
    if (entry.isPack())
        texts << entry.pack->author << shownComment(*entry.pack)
              << QFileInfo(entry.path).completeBaseName();
    else if (entry.summary)
        texts << entry.summary->name << entry.summary->author << entry.summary->comment;
    if (entry.hasGravity())
        texts << ruleFor(&Rules::gravity).label();
    return hasAllWords(texts.join(u' '));
}

bool LevelFilter::lessThan(const QModelIndex &left, const QModelIndex &right) const
{
    return std::pair(rankOf(left.row()), left.row()) < std::pair(rankOf(right.row()), right.row());
}

/// From 0 for the very name, to 3 for a match elsewhere.
int LevelFilter::rankOf(int row) const
{
    const QString name = m_levels.entryAt(row).title().simplified();
    const QString phrase = m_words.join(u' ');
    if (name.startsWith(phrase, Qt::CaseInsensitive))
        return name.size() == phrase.size() ? 0 : 1;
    return hasAllWords(name) ? 2 : 3;
}

bool LevelFilter::hasAllWords(const QString &text) const
{
    return std::ranges::all_of(
        m_words, [&text](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace qsnake
