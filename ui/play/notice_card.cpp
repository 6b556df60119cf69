#include "ui/play/notice_card.h"

#include "ui/common/plain_text.h"
#include "ui/play/play_panel.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QEvent>
#include <QGraphicsOpacityEffect>
#include <QPainter>

namespace qsnake {

NoticeCard::NoticeCard(QWidget *parent)
    : BoardCard(parent)
    , m_text(new Label)
{
    setAccessibleName(tr("Notice"));
    m_text->setWordWrap(true);
    auto *layout = new QHBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->setContentsMargins(16, 3, 16, 5);
    layout->addWidget(m_text);
    followScale(*this);
    hide();
    parent->installEventFilter(this);

    auto *opacity = new QGraphicsOpacityEffect(this);
    opacity->setOpacity(1);
    setGraphicsEffect(opacity);
    m_fading.setStartValue(1.0);
    m_fading.setEndValue(0.0);
    m_fading.setDuration(400);
    connect(&m_fading, &QVariantAnimation::valueChanged, opacity,
            [opacity](const QVariant &value) { opacity->setOpacity(value.toReal()); });
    connect(&m_fading, &QVariantAnimation::finished, this, &NoticeCard::putAway);
    m_readingTime.setSingleShot(true);
    m_readingTime.callOnTimeout(this, &NoticeCard::fade);
}

void NoticeCard::tell(const QString &notice)
{
    if (m_told.contains(notice))
        return;
    m_told.append(notice);
    m_notices.append(notice);
    showNotices();
}

void NoticeCard::mention(const QString &notice)
{
    m_notices.removeIf(
        [&](const QString &other) { return other == notice || !m_told.contains(other); });
    m_notices.append(notice);
    showNotices();
}

void NoticeCard::dropAnswers()
{
    if (m_notices.removeIf([this](const QString &notice) { return !m_told.contains(notice); }) > 0)
        showNotices();
}

void NoticeCard::setHeld(bool held)
{
    if (std::exchange(m_held, held) == held)
        return;
    if (held && isVisible()) {
        const bool wasRead = m_readingTime.remainingTime() < m_readingTime.interval() / 2;
        for (const QString &shown : m_notices.mid(0, m_shown)) {
            if (wasRead || !m_told.contains(shown))
                m_notices.removeOne(shown);
        }
    }
    showNotices();
}

void NoticeCard::setBoard(const PlayPanel *board)
{
    if (board == m_board)
        return;
    if (m_board)
        m_board->disconnect(this);
    m_board = board;
    if (board)
        connect(board, &PlayPanel::cardsPlaced, this, &NoticeCard::place);
    showNotices();
}

bool NoticeCard::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        putAway();
        return true;
    case QEvent::Leave:
    case QEvent::WindowActivate:
        if (!isHidden())
            m_readingTime.start();
        break;
    case QEvent::LayoutRequest:
        place();
        break;
    default:
        break;
    }
    return BoardCard::event(event);
}

bool NoticeCard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

/// Its colour sets it off from any card that it lies on.
void NoticeCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintSlab(painter, rect(), blend(colors().card, colors().accent, 0.3F), scaled(*this, 12),
              scaled(*this, 2));
}

int NoticeCard::wantedWidth() const
{
    const int words = QFontMetrics(fontFor(*this, TextStyle::Body)).size(0, m_text->text()).width();
    return std::min(words + scaled(*this, 38), scaled(*this, 620));
}

void NoticeCard::showNotices()
{
    const int mostAtOnce = m_board ? 1 : 3;
    m_fading.stop();
    m_readingTime.stop();
    setVisible(!m_held && !m_notices.isEmpty());
    if (isHidden())
        return;
    const QString text = m_notices.mid(0, mostAtOnce).join(u'\n');
    m_shown = std::min<qsizetype>(m_notices.size(), mostAtOnce);
    m_text->setText(literalMessage(text));
    static_cast<QGraphicsOpacityEffect *>(graphicsEffect())->setOpacity(1);
    m_readingTime.start(std::chrono::milliseconds(4000 + 70 * text.size()));
    raise();
    place();
}

void NoticeCard::place()
{
    if (isHidden())
        return;
    if (m_board) {
        m_board->placeNotice(*this);
        return;
    }
    const int room = parentWidget()->width();
    const QSize size = sizeWithin(room);
    setGeometry((room - size.width()) / 2, scaled(*this, 50), size.width(),
                size.height() + scaled(*this, 14));
}

/// It stays while the player is reading it, or is away.
void NoticeCard::fade()
{
    if (underMouse() || !isActiveWindow())
        return;
    if (m_reducedMotion)
        putAway();
    else
        m_fading.start();
}

void NoticeCard::putAway()
{
    m_notices = m_notices.mid(std::exchange(m_shown, 0));
    showNotices();
}

} // namespace qsnake
