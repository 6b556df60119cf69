#include "ui/editor/panels/size_dialogs.h"

#include "core/editing/edits.h"
#include "core/editing/resize.h"
#include "ui/board/board_painter.h"
#include "ui/common/plain_text.h"
#include "ui/editor/level_document.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace qsnake {
namespace {

constexpr QSize previewSize{288, 240};

QSpinBox *sideSpinBox(int value)
{
    auto *box = new QSpinBox;
    box->setRange(limits::minSide, limits::maxSide);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setValue(value);
    box->selectAll();
    return box;
}

QImage previewImage(const Level &level, const Theme &theme, const QRect &kept, Tile padding,
                    QSize room)
{
    const QRect all = boardOf(level) | kept;
    const int cellSize =
        std::max(1, std::min(room.width() / all.width(), room.height() / all.height()));
    const QTransform toPixels = QTransform::fromScale(cellSize, cellSize);
    const QRect keptPixels = toPixels.mapRect(kept.translated(-all.topLeft()));

    QImage image(all.size() * cellSize, QImage::Format_RGB32);
    QPainter painter(&image);
    BoardPainter(theme, cellSize)
        .paint(painter, pictureOf(partOf(level, all, padding), theme.snakeShape), image.rect());
    QColor tint = theme.danger;
    tint.setAlpha(0x80);
    for (const QRect &cut : QRegion(image.rect()) - keptPixels)
        painter.fillRect(cut, tint);
    painter.setPen(theme.text);
    painter.drawRect(keptPixels.adjusted(0, 0, -1, -1));
    painter.end();

    const bool fits = image.width() <= room.width() && image.height() <= room.height();
    return fits ? image : image.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

SizeDialog::SizeDialog(const QString &title, QSize size, QWidget *parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_width(sideSpinBox(size.width()))
    , m_height(sideSpinBox(size.height()))
    , m_preview(new QLabel)
    , m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setWindowTitle(title);
    m_form->addRow(tr("&Width:"), m_width);
    m_form->addRow(tr("&Height:"), m_height);
    m_preview->setFixedSize(previewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_preview->hide();

    auto *layout = new QGridLayout(this);
    layout->addLayout(m_form, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_buttons, 1, 0, 1, 2);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    m_width->setFocus();

    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const QSpinBox *side : {m_width, m_height})
        connect(side, &QSpinBox::valueChanged, this, &SizeDialog::boardSizeChanged);
}

QSize SizeDialog::boardSize() const
{
    return {m_width->value(), m_height->value()};
}

/// Tab goes down the rows and then to the buttons, in whatever order they were added.
void SizeDialog::showEvent(QShowEvent *event)
{
    QWidgetList stops;
    for (int row = 0; row < m_form->rowCount(); ++row) {
        QWidget *field = m_form->itemAt(row, QFormLayout::FieldRole)->widget();
        stops += field->layout() ? field->findChildren<QWidget *>() : QWidgetList{field};
    }
    stops.removeIf([](const QWidget *stop) { return stop->focusPolicy() == Qt::NoFocus; });
    for (qsizetype index = 1; index < stops.size(); ++index)
        setTabOrder(stops[index - 1], stops[index]);
    QDialog::showEvent(event);
}

void SizeDialog::setBoardSize(QSize size)
{
    m_width->setValue(size.width());
    m_height->setValue(size.height());
}

void SizeDialog::setAsksForSize(bool asks)
{
    m_form->setRowVisible(m_width, asks);
    m_form->setRowVisible(m_height, asks);
}

void SizeDialog::awaitPreview()
{
    m_preview->clear();
    m_preview->show();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
}

void SizeDialog::showPreview(const Level &level, const QString &themeId, const QRect &kept,
                             Tile padding)
{
    QImage image = previewImage(level, withScenery(loadTheme(themeId, palette()), level.scenery),
                                kept, padding, previewSize * devicePixelRatioF());
    image.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(image));
    m_preview->show();
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(true);
}

NewLevelDialog::NewLevelDialog(LevelKind suggested, bool isPackOpen, QWidget *parent)
    : SizeDialog(tr("New Level"), usualSizeOf(suggested), parent)
    , m_kind(new QComboBox)
{
    for (const LevelKind some : allLevelKinds)
        m_kind->addItem(kindName(some));
    m_kind->setCurrentIndex(static_cast<int>(suggested));
    form().insertRow(0, tr("&Kind:"), m_kind);
    // The size follows the kind until the designer chooses one.
    connect(m_kind, &QComboBox::currentIndexChanged, this, [this, usual = boardSize()]() mutable {
        if (boardSize() == usual)
            setBoardSize(usual = usualSizeOf(kind()));
    });

    m_kind->setMinimumWidth(30 * fontMetrics().averageCharWidth()); // for the title
    if (isPackOpen) {
        m_addsToPack = new QCheckBox(tr("&Add it to this pack"));
        m_addsToPack->setChecked(true);
        form().addRow(m_addsToPack);
    }
}

LevelKind NewLevelDialog::kind() const
{
    return allLevelKinds.at(m_kind->currentIndex());
}

bool NewLevelDialog::addsToPack() const
{
    return m_addsToPack != nullptr && m_addsToPack->isChecked();
}

ResizeDialog::ResizeDialog(Level level, QString themeId, QWidget *parent)
    : SizeDialog(tr("Resize Level"), level.map.size(), parent)
    , m_level(std::move(level))
    , m_themeId(std::move(themeId))
    , m_anchors(new QButtonGroup(this))
    , m_padsWithWall(new QCheckBox(tr("&Fill the new cells with wall")))
    , m_outcome(plainLabel())
{
    form().addRow(tr("Anchor:"), createAnchors());
    form().addRow(m_padsWithWall);
    form().addRow(m_outcome);
    m_outcome->setAlignment(Qt::AlignTop);
    m_outcome->setWordWrap(true);
    m_outcome->setMinimumSize(fontMetrics().averageCharWidth() * 30,
                              fontMetrics().lineSpacing() * 5);

    connect(this, &SizeDialog::boardSizeChanged, this, &ResizeDialog::showOutcome);
    connect(m_anchors, &QButtonGroup::idToggled, this, &ResizeDialog::showOutcome);
    connect(m_padsWithWall, &QCheckBox::toggled, this, &ResizeDialog::showOutcome);
    showOutcome();
}

Level ResizeDialog::level() const
{
    return resizedTo(m_level, keptArea(), padding());
}

QWidget *ResizeDialog::createAnchors()
{
    const std::array rows{Qt::AlignTop, Qt::AlignVCenter, Qt::AlignBottom};
    const std::array columns{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
    const QStringList names{tr("Top left"),    tr("Top"),    tr("Top right"),
                            tr("Left"),        tr("Middle"), tr("Right"),
                            tr("Bottom left"), tr("Bottom"), tr("Bottom right")};

    auto *anchors = new QWidget;
    anchors->setLayoutDirection(Qt::LeftToRight);
    auto *grid = new QGridLayout(anchors);
    grid->setContentsMargins({});
    grid->setSizeConstraint(QLayout::SetFixedSize);
    for (const Cell place : CellRange({3, 3})) {
        auto *button = new QRadioButton;
        button->setAccessibleName(names[place.y * 3 + place.x]);
        button->setToolTip(button->accessibleName());
        m_anchors->addButton(button, static_cast<int>(rows.at(place.y) | columns.at(place.x)));
        grid->addWidget(button, place.y, place.x);
    }
    // Under gravity the ground stays at the bottom.
    const Qt::Alignment usual =
        hasGravity(m_level) ? Qt::AlignBottom | Qt::AlignHCenter : Qt::AlignCenter;
    m_anchors->button(static_cast<int>(usual))->setChecked(true);
    return anchors;
}

QRect ResizeDialog::keptArea() const
{
    return resizedArea(m_level.map.size(), boardSize(),
                       Qt::Alignment::fromInt(m_anchors->checkedId()));
}

Tile ResizeDialog::padding() const
{
    return m_padsWithWall->isChecked() ? Tile::Wall : Tile::Floor;
}

void ResizeDialog::showOutcome()
{
    const CutOff cut = cutOffBy(m_level, keptArea());
    const bool startMoves = cut.starts > 0 && cut.starts == std::ssize(m_level.starts);

    QStringList lines;
    for (const auto &[form, count] : {std::pair(tr("Walls cut off: %1"), cut.walls),
                                      {tr("Food cut off: %1"), cut.foods},
                                      {tr("Pieces cut off: %1"), cut.pieces},
                                      {tr("Portal pairs cut off: %1"), cut.portals},
                                      {tr("Tails cut off: %1"), cut.tails},
                                      {tr("Starts cut off: %1"), cut.starts - int{startMoves}}}) {
        if (count > 0)
            lines.append(form.arg(count));
    }
    if (startMoves)
        lines.append(tr("The start moves inside."));
    m_outcome->setText(lines.isEmpty() ? tr("Nothing is cut off.") : lines.join(u'\n'));
    showPreview(m_level, m_themeId, keptArea(), padding());
}

} // namespace qsnake
