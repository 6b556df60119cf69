#include "ui/editor/tools/palette_bar.h"

#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/board/piece_art.h"
#include "ui/common/plain_text.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace qsnake {
namespace {

constexpr int swatchPicture = 32;
constexpr int smallSwatchPicture = 15;
constexpr int swatchMargin = 3;
constexpr int smallSwatchMargin = 2;
constexpr int partingWidth = 9;

QString swatchToolTip(const QString &name, Qt::Key key, const QString &help = {})
{
    const QString title =
        Text::tr("%1 (%2)").arg(name, QKeySequence(key).toString(QKeySequence::NativeText));
    return help.isEmpty() ? title : title + u'\n' + help;
}

/// A dot with the digit of its key, which also tells the colours apart.
QPixmap colourDot(Colour colour, QFont font, qreal pixelRatio)
{
    QPixmap pixmap(QSize(smallSwatchPicture, smallSwatchPicture) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    const QRect dot(0, 0, smallSwatchPicture, smallSwatchPicture);
    const QColor color = pieceColor(colour);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawEllipse(dot);
    font.setPixelSize(smallSwatchPicture * 2 / 3);
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(qGray(color.rgb()) > 150 ? Qt::black : Qt::white);
    painter.drawText(dot, Qt::AlignCenter, QKeySequence(keyOf(colour)).toString());
    painter.end();
    return pixmap;
}

} // namespace

QPixmap materialPixmap(const Material &material, const Theme &theme, int size, qreal pixelRatio,
                       bool gravity)
{
    constexpr Cell middle{1, 1};
    Level level = *withMaterial({.map = Grid<Tile>({3, 3})}, {middle}, material);
    if (gravity || material == Material(Tile::Spike))
        level.rules.set(ruleFor(&Rules::gravity), 1);
    if (familyOf(material) == Family::Start)
        level.starts.push_back({middle, Direction::Right, 2});
    if (familyOf(material) == Family::Portal)
        level.portals.push_back({middle, {0, 0}});

    const int pixels = qRound(size * pixelRatio);
    QImage image(pixels, pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    painter.translate(-pixels, -pixels);
    BoardPainter(theme, pixels)
        .paint(painter, pictureOf(level, theme.snakeShape), QRect(pixels, pixels, pixels, pixels));
    painter.end();
    image.setDevicePixelRatio(pixelRatio);
    return QPixmap::fromImage(image);
}

Qt::Key keyOf(Family family)
{
    constexpr std::array keys{Qt::Key_W, Qt::Key_G, Qt::Key_O, Qt::Key_K, Qt::Key_H, Qt::Key_P};
    return keys.at(static_cast<std::size_t>(family));
}

Qt::Key keyOf(Colour colour)
{
    return static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(colour));
}

/// A picture above its caption, or a small picture alone. It is tighter than a tool button, and
/// shows more clearly that it is chosen.
class PaletteBar::Swatch : public QAbstractButton
{
public:
    Swatch(const QString &caption, QWidget *parent)
        : QAbstractButton(parent)
    {
        const int side = caption.isEmpty() ? smallSwatchPicture : swatchPicture;
        setText(caption);
        setIconSize({side, side});
        setCheckable(true);
        setAutoExclusive(true);
        setFocusPolicy(Qt::TabFocus); // a click leaves the keyboard with the board
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override
    {
        if (text().isEmpty())
            return iconSize() + QSize(2, 2) * smallSwatchMargin;
        return {std::max(swatchPicture, fontMetrics().horizontalAdvance(text())) + 2 * swatchMargin,
                swatchPicture + 2 * swatchMargin + fontMetrics().height() + 1};
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QRectF frame = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        QColor ground = palette().color(QPalette::Active, QPalette::Highlight);
        ground.setAlphaF(isChecked() ? 1.0F : 0.25F);
        painter.setBrush(isChecked() || underMouse() ? QBrush(ground) : QBrush());
        painter.setPen(hasFocus() ? QPen(palette().windowText(), 1) : QPen(Qt::NoPen));
        painter.drawRoundedRect(frame, 4, 4);

        const QRect picture({(width() - iconSize().width()) / 2,
                             text().isEmpty() ? smallSwatchMargin : swatchMargin},
                            iconSize());
        icon().paint(&painter, picture);
        if (!text().isEmpty()) { // plain floor can be the colour of the window
            QColor rim = palette().color(QPalette::WindowText);
            rim.setAlphaF(0.18F);
            painter.setPen(rim);
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(QRectF(picture).adjusted(0.5, 0.5, -0.5, -0.5));
        }
        painter.setPen(palette().color(QPalette::Active, isChecked() ? QPalette::HighlightedText
                                                                     : QPalette::WindowText));
        painter.drawText(rect().adjusted(0, 0, 0, -1), Qt::AlignHCenter | Qt::AlignBottom, text());
    }
};

PaletteBar::PaletteBar(const LevelDocument &document, ToolController &tools, QWidget *parent)
    : QWidget(parent)
    , m_document(document)
    , m_tools(tools)
    , m_materials(new QButtonGroup(this))
    , m_colours(new QButtonGroup(this))
{
    setAccessibleName(tr("Palette"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QFont captions = font();
    captions.setPointSizeF(captions.pointSizeF() * 0.88);
    setFont(captions);
    addMaterials();

    // The arrow keys check a button without a click, and a click may find it checked already.
    const auto choose = [this](int id) { m_tools.choose(allMaterials(m_tools.colour()).at(id)); };
    connect(m_materials, &QButtonGroup::idClicked, this, choose);
    connect(m_materials, &QButtonGroup::idToggled, this, [choose](int id, bool isChecked) {
        if (isChecked)
            choose(id);
    });
    connect(m_colours, &QButtonGroup::idToggled, this, [this](int id, bool isChecked) {
        if (isChecked)
            m_tools.setColour(allColours.at(id));
    });
    connect(&tools, &ToolController::materialChanged, this, &PaletteBar::showChoice);
    connect(&document, &LevelDocument::changed, this, &PaletteBar::offerWhatSuits);
    showChoice();
    offerWhatSuits();
}

void PaletteBar::setTheme(const Theme &theme)
{
    m_theme = theme;
    showPictures();
}

void PaletteBar::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void PaletteBar::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setPen(
        blend(palette().color(QPalette::Window), palette().color(QPalette::WindowText), 0.2F));
    painter.drawLines(m_partings);
}

void PaletteBar::addMaterials()
{
    const std::vector<Material> materials = allMaterials(m_tools.colour());
    for (auto first = materials.begin(); first != materials.end();) {
        // Those that share a name, as the arrows do, share a place.
        const QString caption = shortNameOf(*first);
        const auto end = std::find_if(first, materials.end(), [&caption](const Material &material) {
            return shortNameOf(material) != caption;
        });
        std::vector<Swatch *> swatches;
        for (auto material = first; material != end; ++material) {
            swatches.push_back(new Swatch(end - first == 1 ? caption : QString(), this));
            m_materials->addButton(swatches.back(), static_cast<int>(material - materials.begin()));
        }
        const std::size_t group = first->index();
        m_places.push_back(
            {swatches.size() == 1 ? swatches.front() : createCluster(caption, swatches), group,
             *first});
        if (familyOf(*first) == Family::Piece && familyOf(*end) != Family::Piece)
            m_places.push_back({createColours(), group, *first});
        first = end;
    }
}

QWidget *PaletteBar::createColours()
{
    std::vector<Swatch *> swatches;
    for (const Colour colour : allColours) {
        Swatch *swatch = swatches.emplace_back(new Swatch({}, this));
        swatch->setIcon(colourDot(colour, font(), devicePixelRatioF()));
        swatch->setAccessibleName(colourName(colour));
        swatch->setToolTip(swatchToolTip(colourName(colour), keyOf(colour)));
        m_colours->addButton(swatch, static_cast<int>(colour));
    }
    return createCluster(tr("Colour"), swatches);
}

QWidget *PaletteBar::createCluster(const QString &caption, const std::vector<Swatch *> &swatches)
{
    auto *cluster = new QWidget(this);
    auto *grid = new QGridLayout;
    const int columns = static_cast<int>(swatches.size() + 1) / 2;
    for (int index = 0; Swatch * swatch : swatches) {
        grid->addWidget(swatch, index / columns, index % columns);
        ++index;
    }
    grid->setAlignment(Qt::AlignHCenter);
    auto *column = new QVBoxLayout(cluster);
    column->setContentsMargins(swatchMargin, 0, swatchMargin, 1);
    column->setSpacing(0);
    column->addLayout(grid);
    column->addWidget(plainLabel(caption), 0, Qt::AlignHCenter | Qt::AlignBottom);
    return cluster;
}

void PaletteBar::showPictures()
{
    m_picturedColour = m_tools.colour();
    m_picturesGravity = hasGravity(m_document.level());
    for (int id = 0; const Material &material : allMaterials(m_picturedColour)) {
        QAbstractButton &swatch = *m_materials->button(id++);
        swatch.setIcon(materialPixmap(material, m_theme, swatch.iconSize().width(),
                                      devicePixelRatioF(), m_picturesGravity));
        const QString help = helpOf(material, m_picturesGravity);
        swatch.setAccessibleName(nameOf(material));
        swatch.setAccessibleDescription(help);
        swatch.setToolTip(swatchToolTip(nameOf(material), keyOf(familyOf(material)), help));
    }
}

void PaletteBar::showChoice()
{
    const QSignalBlocker materialsBlocker(m_materials);
    const QSignalBlocker coloursBlocker(m_colours);
    const std::vector<Material> all = allMaterials(m_tools.colour());
    const auto chosen = std::ranges::find(all, inColour(m_tools.material(), m_tools.colour()));
    m_materials->button(static_cast<int>(chosen - all.begin()))->setChecked(true);
    m_colours->button(static_cast<int>(m_tools.colour()))->setChecked(true);
    if (m_picturedColour != m_tools.colour())
        showPictures();
}

void PaletteBar::offerWhatSuits()
{
    bool hasChanged = false;
    for (int id = 0; const Material &material : allMaterials(m_tools.colour())) {
        QAbstractButton &swatch = *m_materials->button(id++);
        if (const bool isOffered = suits(material, m_document.level());
            isOffered != swatch.isEnabled()) {
            swatch.setEnabled(isOffered);
            swatch.setVisible(isOffered);
            hasChanged = true;
        }
    }
    if (!hasChanged)
        return;
    if (m_picturesGravity != hasGravity(m_document.level()))
        showPictures();
    arrange();
}

/// What is not on offer leaves its room to the rest of its group, so that there is no gap and no
/// other group moves from one flat level to the next.
std::vector<int> PaletteBar::widthsOf(const std::vector<Place> &places, int padding) const
{
    std::map<std::size_t, int> spare;
    std::map<std::size_t, int> takers;
    for (const Place &place : places) {
        if (place.widget->isHidden())
            spare[place.group] += place.widget->sizeHint().width() + padding;
        else
            ++takers[place.group];
    }
    std::vector<int> widths;
    for (const Place &place : places) {
        if (place.widget->isHidden()) {
            widths.push_back(0);
            continue;
        }
        const int share = spare[place.group] / takers[place.group]--;
        spare[place.group] -= share;
        widths.push_back(place.widget->sizeHint().width() + padding + share);
    }
    return widths;
}

/// Gravity leaves out so much that it has an arrangement of its own.
void PaletteBar::arrange()
{
    const Level &level = m_document.level();
    for (const Place &place : m_places) // a cluster's caption goes with its swatches
        place.widget->setVisible(suits(place.material, level));
    std::vector<Place> places = m_places;
    std::erase_if(places, [&level](const Place &place) {
        return hasGravity(level) ? !suits(place.material, level)
                                 : place.material == Material(Tile::Spike);
    });
    int rowHeight = 0;
    int needed = partingWidth * static_cast<int>(places.back().group);
    for (const Place &place : places) {
        rowHeight = std::max(rowHeight, place.widget->sizeHint().height());
        needed += place.widget->sizeHint().width();
    }
    constexpr int mostPadding = 10;
    const int padding =
        std::clamp((width() - needed) / static_cast<int>(places.size()), 0, mostPadding);

    m_partings.clear();
    QPoint corner;
    std::size_t group = 0;
    const std::vector<int> widths = widthsOf(places, padding);
    for (std::size_t index = 0; const Place &place : places) {
        const int placeWidth = widths[index++];
        const int parting = std::exchange(group, place.group) != place.group ? partingWidth : 0;
        if (corner.x() > 0 && corner.x() + parting + placeWidth > width()) {
            corner = {0, corner.y() + rowHeight};
        } else if (parting > 0) {
            const int x = corner.x() + parting / 2;
            m_partings.append(
                {x, corner.y() + swatchMargin, x, corner.y() + rowHeight - swatchMargin});
            corner.rx() += parting;
        }
        place.widget->setGeometry({corner, QSize(placeWidth, rowHeight)});
        corner.rx() += placeWidth;
    }
    setFixedHeight(corner.y() + rowHeight);
    update();
}

} // namespace qsnake
