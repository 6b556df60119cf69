#include "ui/play/note_card.h"

#include "ui/common/plain_text.h"
#include "ui/play/action_button.h"
#include "ui/style/scale.h"

#include <QBoxLayout>

namespace qsnake {
namespace {

constexpr int legendPictureSize = 22;

void showNoteWords(Label &label, const QString &words)
{
    label.setText(literalMessage(words));
    label.setVisible(!words.isEmpty());
}

} // namespace

NoteCard::NoteCard(QWidget *parent)
    : BoardCard(parent)
    , m_headline(new Label({}, TextStyle::Strong))
    , m_rules(new Label)
    , m_detail(new Label({}, TextStyle::Small))
    , m_button(new ActionButton(nullptr, Button::Kind::Primary))
{
    m_button->setText(tr("Resume"));
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(m_headline);
    words->addWidget(m_rules);
    for (int index = 0; index < mostLegendItems; ++index) {
        const LegendRow entry{new QWidget, new QLabel, new Label({}, TextStyle::Small)};
        entry.words->setForegroundRole(QPalette::WindowText);
        entry.words->setWordWrap(true);
        auto *row = new QHBoxLayout(entry.row);
        row->setContentsMargins({});
        row->setSpacing(7);
        row->addWidget(entry.picture);
        row->addWidget(entry.words, 1);
        words->addWidget(entry.row);
        m_legend.push_back(entry);
    }
    words->addWidget(m_detail);
    words->addStretch();
    for (Label *label : {m_headline, m_rules, m_detail})
        label->setWordWrap(true);

    auto *row = new QHBoxLayout(this);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    row->setContentsMargins(16, 5, 12, 8);
    row->setSpacing(12);
    row->addLayout(words, 1);
    row->addWidget(m_button);
    hide();
}

void NoteCard::showCaption(const Caption &caption)
{
    showNoteWords(*m_headline, caption.headline);
    showNoteWords(*m_rules, caption.rules);
    showNoteWords(*m_detail, caption.detail);
    setAccessibleName(caption.headline);
}

void NoteCard::showLegend(std::span<const LegendItem> items, const Theme &theme, const Level &level)
{
    for (std::size_t index = 0; index < m_legend.size(); ++index) {
        const LegendRow &entry = m_legend[index];
        entry.row->setVisible(index < items.size());
        if (index >= items.size())
            continue;
        const LegendItem &item = items[index];
        entry.picture->setPixmap(
            item.picture(theme, level, scaled(*this, legendPictureSize), devicePixelRatioF()));
        entry.words->setText(tr("%1: %2").arg(item.name, item.help));
    }
}

void NoteCard::setAction(QAction *action, bool isRecommended)
{
    m_button->setKind(isRecommended ? Button::Kind::Primary : Button::Kind::Plain);
    m_button->setAction(action);
    m_button->setVisible(action != nullptr);
    setFocusProxy(action ? m_button : nullptr);
    setAttribute(Qt::WA_TransparentForMouseEvents, action == nullptr);
}

int NoteCard::wantedWidth() const
{
    const int most = scaled(*this, 600);
    if (m_isWide)
        return most;
    int words = 0;
    for (const Label *label : findChildren<Label *>()) {
        const int indent = label->parent() == this ? 0 : scaled(*this, legendPictureSize + 7);
        if (label->isVisibleTo(this))
            words = std::max(words, indent + label->fontMetrics().size(0, label->text()).width());
    }
    const int button =
        m_button->isHidden() ? 0 : m_button->sizeHint().width() + layout()->spacing();
    return std::min(words + button + scaled(*this, 34), most);
}

} // namespace qsnake
