#include "ui/play/snake_picker.h"

#include "ui/board/snake_portrait.h"
#include "ui/style/buttons.h"
#include "ui/style/scale.h"

#include <QBoxLayout>
#include <QPainter>

namespace qsnake {

/// A snake's number beside its portrait, or beside a tick once it has left.
class SnakeChip : public Button
{
public:
    explicit SnakeChip(int snake)
        : Button(SnakePicker::tr("Snake %1").arg(snake + 1))
        , m_number(QString::number(snake + 1))
    {
        setCheckable(true);
        setFocusPolicy(Qt::NoFocus);
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        setToolTip(SnakePicker::tr("%1 (%2)").arg(text(), m_number));
    }

    void showSnake(const SnakeLook &look, bool isActive, bool hasLeft)
    {
        m_look = look;
        setChecked(isActive && !hasLeft);
        setEnabled(!hasLeft);
        update();
    }

    QSize sizeHint() const override { return {scaled(*this, 46), scaled(*this, 28)}; }
    QSize minimumSizeHint() const override { return {scaled(*this, 30), scaled(*this, 28)}; }

protected:
    void nextCheckState() override {} // only the game says which is active
    double cornerRadius() const override { return scaled(*this, 7); }

    void paintFace(QPainter &painter, const QRectF &face) override
    {
        QRectF room = face.marginsRemoved(QMarginsF() + 2 * scaleOf(*this));
        painter.setFont(gameFont(scaled(*this, 12), true));
        painter.drawText(room, Qt::AlignVCenter, m_number);
        room.setLeft(room.left() + scaled(*this, 8));
        if (isEnabled())
            paintSnake(painter, room,
                       room.width() > room.height() ? std::vector<Cell>{{1, 0}, {0, 0}}
                                                    : std::vector<Cell>(1),
                       m_look);
        else
            paintButtonIcon(painter, ButtonIcon::Tick, room - (QMarginsF() + room.height() / 6));
    }

private:
    QString m_number;
    SnakeLook m_look;
};

SnakePicker::SnakePicker(GameModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // the line keeps its height
    //: Above the snakes' buttons. Tab is the key. Keep it short.
    auto *how = new Label(tr("Tab changes snake"), TextStyle::Small);
    auto *row = new QHBoxLayout;
    row->setSpacing(0);
    row->addStretch();
    for (int snake = 0; snake < limits::maxStarts; ++snake) {
        row->addWidget(m_chips.emplace_back(new SnakeChip(snake)), 1);
        connect(m_chips.back(), &Button::clicked, this,
                [this, snake] { m_model.puzzle()->chooseSnake(snake); });
    }
    row->addStretch();

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(how, 0, Qt::AlignHCenter);
    column->addLayout(row);
}

void SnakePicker::showSnakes(const Theme &theme)
{
    const std::vector<Snake> &snakes = m_model.game().snakes();
    setVisible(m_model.isPuzzle() && snakes.size() > 1);
    for (int snake = 0; snake < limits::maxStarts && !isHidden(); ++snake) {
        m_chips[snake]->setVisible(snake < std::ssize(snakes));
        if (snake < std::ssize(snakes))
            m_chips[snake]->showSnake(theme.snakeLook(snake), snake == m_model.snakeOf(0),
                                      snakes[snake].hasLeft);
    }
}

} // namespace qsnake
