#include "ui/play/result_card.h"

#include "ui/board/snake_portrait.h"
#include "ui/common/plain_text.h"
#include "ui/play/action_button.h"
#include "ui/play/standings.h"
#include "ui/style/colors.h"
#include "ui/style/scale.h"
#include "ui/style/stars.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

namespace qsnake {
namespace {

void showResultWords(Label &label, const QString &words, const QColor &color)
{
    QPalette ink;
    ink.setColor(label.foregroundRole(), color);
    label.setPalette(ink);
    label.setText(literalMessage(words));
    label.setVisible(!words.isEmpty());
}

} // namespace

ResultCard::ResultCard(QWidget *parent)
    : BoardCard(parent)
    , m_title(new Label({}, TextStyle::Heading))
    , m_stars(new StarRow(50))
    , m_figure(new Label({}, TextStyle::Score))
    , m_details(new Label({}, TextStyle::Small))
    , m_remark(new Label)
    , m_standings(new Standings)
    , m_skinPicture(new QLabel)
    , m_skinName(new Label({}, TextStyle::Strong))
    , m_wear(new ActionButton)
    , m_skinRow(makeSkinRow())
    , m_next(new ActionButton(nullptr, Button::Kind::Primary))
    , m_copy(new QAction(this))
    , m_buttons(new QVBoxLayout)
{
    setAccessibleName(tr("Result"));
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusProxy(m_next);
    m_next->setText(tr("Play Again"));
    auto *column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins(12, 12, 12, 11);
    column->setSpacing(3);
    for (Label *label : {m_title, m_figure, m_details, m_remark}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(label != m_figure);
        column->addWidget(label);
    }
    column->insertWidget(1, m_stars, 0, Qt::AlignHCenter);

    column->addWidget(m_standings);
    m_standings->hide();
    column->addWidget(m_skinRow);

    m_buttons->setContentsMargins(0, 3, 0, 0);
    m_buttons->setSpacing(0);
    m_buttons->addWidget(m_next);
    column->addLayout(m_buttons);
    hide();

    m_nextStar.setInterval(220ms);
    m_nextStar.callOnTimeout(this, [this] {
        m_stars->setEarned(std::min(m_stars->earned() + 1, m_starsEarned));
        if (m_stars->earned() == m_starsEarned)
            m_nextStar.stop();
    });
    connect(m_next, &Button::clicked, this, &ResultCard::nextStepChosen);
    connect(m_wear, &Button::clicked, this, [this] { emit skinChosen(*m_skin); });
    connect(m_copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(m_shareText);
        m_copy->setText(tr("Copied"));
    });
}

QWidget *ResultCard::makeSkinRow()
{
    m_skinName->setWordWrap(true);
    m_wear->setText(tr("Wear It"));
    m_wear->setDesignHeight(36);
    auto *widget = new QWidget;
    auto *row = new QHBoxLayout(widget);
    row->setContentsMargins(4, 2, 0, 0);
    row->setSpacing(8);
    row->addWidget(m_skinPicture);
    row->addWidget(m_skinName, 1);
    row->addWidget(m_wear);
    return widget;
}

void ResultCard::showResult(const ResultText &text, const Theme &theme,
                            const QList<QAction *> &others)
{
    showResultWords(*m_title, text.title, colors().onCard);
    m_starsEarned = text.stars.value_or(0);
    if (!m_nextStar.isActive())
        m_stars->setEarned(m_starsEarned);
    m_stars->setVisible(text.stars.has_value());
    showResultWords(*m_figure, text.figure, colors().good);
    showResultWords(*m_details, text.details, colors().quietOnCard);
    showResultWords(*m_remark, text.remark, text.isGoodNews ? colors().good : colors().onCard);
    showSkin(text.newSkin, theme);
    m_next->setText(text.nextStep);
    if (std::exchange(m_shareText, text.shareText) != text.shareText)
        m_copy->setText(tr("Copy Result"));
    showButtons(m_shareText.isEmpty() ? others : others + QList{m_copy});
}

void ResultCard::countStarsUp()
{
    m_stars->setEarned(0);
    m_nextStar.start();
}

int ResultCard::wantedWidth() const
{
    return scaled(*this, m_standings->isHidden() ? 270 : 310);
}

void ResultCard::showSkin(std::optional<Skin> skin, const Theme &theme)
{
    m_skin = skin;
    m_skinRow->setVisible(skin.has_value());
    if (!skin)
        return;
    m_skinName->setText(tr("New skin: %1").arg(infoOf(*skin).name()));
    m_wear->setEnabled(theme.skins.front() != skin);

    const QSize size(scaled(*this, 60), scaled(*this, 40));
    QPixmap picture(size * devicePixelRatioF());
    picture.setDevicePixelRatio(devicePixelRatioF());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintSnake(painter, QRect({}, size), {{2, 0}, {1, 0}, {1, 1}, {0, 1}},
               {theme.snakes.front(), *skin}, Mood::Cheering);
    painter.end();
    m_skinPicture->setPixmap(picture);
}

void ResultCard::showButtons(const QList<QAction *> &actions)
{
    while (std::ssize(m_others) < actions.size()) {
        if (m_others.size() % 2 == 0)
            m_buttons->addLayout(m_lastButtonRow = new QHBoxLayout);
        m_lastButtonRow->addWidget(m_others.emplace_back(new ActionButton));
        m_others.back()->setDesignHeight(36);
    }
    for (qsizetype index = 0; index < std::ssize(m_others); ++index) {
        m_others[index]->setAction(actions.value(index));
        m_others[index]->setVisible(index < actions.size());
    }
}

} // namespace qsnake
