#include "ui/pages/puzzles_page.h"

#include "core/storage/built_in_levels.h"
#include "ui/pages/home_art.h"
#include "ui/pages/page_art.h"
#include "ui/style/scale.h"

#include <QGridLayout>

namespace qsnake {

PuzzlesPage::PuzzlesPage(Session &session, QWidget *parent)
    : Page(tr("Puzzles"), parent)
    , m_session(session)
    , m_profile(session.profile())
    , m_endless(new CardButton(tr("Endless"), Qt::Vertical))
{
    auto *grid = new QGridLayout;
    grid->setSpacing(0);
    body().addLayout(grid);
    // Each row of cards lies under a row of headings.
    const auto addHeading = [grid](const QString &words, int row, int column, int span) {
        auto *heading = new Label(words, TextStyle::Strong);
        heading->setContentsMargins(8, 2, 0, 0);
        grid->addWidget(heading, 2 * row, column, 1, span);
    };
    std::array<int, 2> lengths{};
    const auto addCard = [&](CardButton *card, int row) {
        const int column = lengths.at(row)++;
        grid->addWidget(card, 2 * row + 1, column);
        grid->setColumnStretch(column, 1);
        grid->setRowStretch(2 * row + 1, 1);
    };
    for (const SharedPack &pack : puzzlePacks()) {
        auto *card = m_cards.emplace_back(new CardButton(shownName(*pack), Qt::Vertical));
        addCard(card, hasGravity(*pack->read(1).level) ? 1 : 0);
        connect(card, &Button::clicked, this, [this, pack] { emit mapRequested(pack->path); });
    }
    addHeading(tr("From above"), 0, 0, lengths.front());
    if (lengths.back() > 0)
        addHeading(tr("With gravity"), 1, 0, lengths.back());
    addHeading(tr("Made for you"), 1, lengths.back(), 1);
    addCard(m_endless, 1);
    m_endless->setLine(tr("Always a new one"));

    connect(m_endless, &Button::clicked, this, &PuzzlesPage::endlessRequested);
    connect(&m_profile.progress(), &ProgressTracker::changed, this, &PuzzlesPage::showStars);
    connect(&m_profile, &Profile::settingsChanged, this, &PuzzlesPage::showPictures);
}

void PuzzlesPage::showEvent(QShowEvent * /*event*/)
{
    showPictures();
    showStars();
    const std::vector<SharedPack> &packs = puzzlePacks();
    const SharedPack played = m_session.plan().pack;
    auto pack = std::ranges::find(packs, played ? played->path : QString(), &PackFile::path);
    if (pack == packs.end())
        pack = std::ranges::find(packs, m_profile.progress().leftOffAmong(packs).pack);
    setFocusProxy(m_session.plan().isEndless ? m_endless : m_cards.at(pack - packs.begin()));
}

/// Each pack shows the puzzle that the player has come to.
void PuzzlesPage::showPictures()
{
    if (!isVisible())
        return;
    const Settings &settings = m_profile.settings();
    for (std::size_t index = 0; const SharedPack &pack : puzzlePacks()) {
        const int number = m_profile.progress().leftOffIn(*pack);
        m_cards[index++]->setPicture(levelPicture(settings, *pack->read(number).level));
    }
    m_endless->setPicture([settings](QPainter &painter, QSize size) {
        paintEndlessPicture(painter, size, settings);
    });
}

void PuzzlesPage::showStars()
{
    if (!isVisible())
        return;
    for (std::size_t index = 0; const SharedPack &pack : puzzlePacks()) {
        CardButton *card = m_cards[index++];
        if (const std::optional<Tally> tally = m_profile.progress().tally({pack}))
            card->setLine(tr("%L1 of %L2").arg(tally->stars).arg(tally->starsToBeHad), true);
    }
}

} // namespace qsnake
