#include "ui/pages/finale.h"

#include "core/random.h"
#include "ui/board/snake_portrait.h"
#include "ui/pages/page_art.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace qsnake {

Finale::Finale(const QString &headline, const QString &packName, const Tally &tally,
               const QString &onward, const Settings &settings, QWidget &parent)
    : QWidget(&parent)
{
    auto *picture = new PictureBox({280, 96});
    picture->setPicture([settings](QPainter &painter, QSize size) {
        const Theme theme = pageTheme(settings);
        const int cell = size.height() / 3 + 1;
        paintField(painter, size, theme, cell);
        paintSnake(painter, QRectF({}, size).marginsRemoved(QMarginsF() + cell / 2.0),
                   {{5, 0}, {4, 0}, {4, 1}, {3, 1}, {2, 1}, {2, 0}, {1, 0}, {0, 0}, {0, 1}},
                   theme.snakeLook(0), Mood::Cheering);
    });
    auto *name = new Label(packName);
    name->setElided(true);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    name->setAlignment(Qt::AlignCenter);
    auto *stars = new StarCount;
    stars->setCount(tally.stars, tally.starsToBeHad);
    auto *button = new Button(onward, Button::Kind::Primary);

    auto *card = new Card;
    auto *inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(10, 10, 10, 14);
    inCard->setSpacing(8);
    inCard->addWidget(picture);
    inCard->addWidget(new Label(headline, TextStyle::Title), 0, Qt::AlignHCenter);
    inCard->addWidget(name);
    inCard->addWidget(stars, 0, Qt::AlignHCenter);
    inCard->addWidget(button, 0, Qt::AlignHCenter);
    stars->setVisible(tally.starsToBeHad > 0);
    (new QVBoxLayout(this))->addWidget(card, 0, Qt::AlignCenter);
    setFocusProxy(button);
    setGeometry(parent.rect());
    parent.installEventFilter(this);
    connect(button, &Button::clicked, this, &Finale::accepted);

    m_fall.setStartValue(0.0);
    m_fall.setEndValue(1.0);
    m_fall.setDuration(3200);
    connect(&m_fall, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    if (!settings.reducedMotion)
        m_fall.start();
}

bool Finale::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Finale::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit rejected();
}

void Finale::mousePressEvent(QMouseEvent *event)
{
    if (!childAt(event->pos()))
        emit rejected();
}

void Finale::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), QColor(0, 0, 0, 90));
    if (m_fall.state() != QAbstractAnimation::Running)
        return;
    constexpr std::array<QRgb, 6> papers{0xffc93c, 0xff6b6b, 0x4fc3f7,
                                         0x7be07b, 0xc792ff, 0xffffff};
    const double time = m_fall.currentValue().toDouble();
    const double size = scaled(*this, 10);
    painter.setRenderHint(QPainter::Antialiasing);
    Random random(1);
    const auto any = [&random] { return random.below(1000) / 1000.0; };
    for (std::size_t piece = 0; piece < 140; ++piece) {
        const double delay = any() * 0.45;
        const double fallen = (time - delay) / (0.4 + any() * 0.15);
        const double sway = std::sin(fallen * 9 + delay * 40);
        painter.setTransform(QTransform::fromTranslate(any() * width() + sway * 2 * size,
                                                       fallen * (height() + 2 * size) - size)
                                 .rotate(sway * 70 + delay * 800));
        painter.fillRect(QRectF(-size / 2, -size / 4, size, size * (0.35 + 0.25 * sway)),
                         QColor(papers.at(piece % papers.size())));
    }
}

} // namespace qsnake
