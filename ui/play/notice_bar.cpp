#include "ui/play/notice_bar.h"

#include "ui/common/plain_text.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace qsnake {

NoticeBar::NoticeBar(QWidget *parent)
    : QWidget(parent)
    , m_text(plainLabel())
{
    setPalette(QPalette(QColor(0xff, 0xe9, 0xa8)));
    setAutoFillBackground(true);
    setAccessibleName(tr("Notice"));
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *close = new QPushButton(tr("&Dismiss"));
    close->setFocusPolicy(Qt::NoFocus);
    connect(close, &QPushButton::clicked, this, &QWidget::hide);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 6, 18, 6);
    layout->addWidget(m_text, 1);
    layout->addWidget(close);
    hide();
}

bool NoticeBar::tell(const QString &notice)
{
    if (m_told.contains(notice))
        return false;
    m_told.append(notice);
    m_waiting.append(notice);
    setHeld(m_held);
    return true;
}

void NoticeBar::setHeld(bool held)
{
    m_held = held;
    if (held || m_waiting.isEmpty())
        return;
    constexpr int mostAtOnce = 3;
    m_shown = isHidden() ? QStringList() : m_shown;
    while (!m_shown.isEmpty() && m_shown.size() + m_waiting.size() > mostAtOnce)
        m_shown.removeFirst();
    m_shown += std::exchange(m_waiting, {});
    m_text->setText(literalMessage(m_shown.join(u'\n')));
    show();
}

} // namespace qsnake
