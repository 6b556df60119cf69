#include "ui/importing/import_dialog.h"

#include "core/formats/picture_import.h"
#include "core/formats/symbol_grid.h"
#include "core/storage/files.h"
#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

namespace qsnake {
namespace {

constexpr QSize importPreviewSize{440, 330};

QSize withinLimits(QSize size)
{
    return size.expandedTo({limits::minSide, limits::minSide})
        .boundedTo({limits::maxSide, limits::maxSide});
}

QColor colourOf(const GridSymbol &symbol)
{
    return QColor::fromString(u'#' + symbol.text);
}

/// A first guess for the user to correct, whose result the preview shows.
GridSymbol::Meaning suggestedMeaning(const GridSymbol &symbol, const LevelReading &reading)
{
    using enum GridSymbol::Meaning;
    if (reading.format == LevelFormat::Picture) {
        const auto darkCells = [](const GridSymbol &some) {
            return qGray(colourOf(some).rgb()) < middleGrey ? some.count : 0;
        };
        const int most = darkCells(std::ranges::max(reading.symbols, {}, darkCells));
        return most > 0 && darkCells(symbol) == most ? Wall : Floor;
    }
    if (QStringList{u"#"_s, u"⬛"_s, u"🧱"_s}.contains(symbol.text))
        return Wall;
    const bool hasStart = std::ranges::count(reading.symbols, Start, &GridSymbol::meaning) > 0;
    if (!hasStart && symbol.count == 1 && QStringList{u"S"_s, u"🐍"_s}.contains(symbol.text))
        return Start;
    return symbol.meaning;
}

QWidget *symbolLabel(const GridSymbol &symbol, bool isColour)
{
    //: A symbol of a grid, and how often it stands there.
    QLabel *name = plainLabel(
        ImportDialog::tr("%1 (%n cell(s))", nullptr, symbol.count).arg(symbolName(symbol.text)));
    if (!isColour)
        return name;
    auto *swatch = new QFrame;
    swatch->setFrameShape(QFrame::Box);
    swatch->setAutoFillBackground(true);
    QPalette palette = swatch->palette();
    palette.setColor(QPalette::Window, colourOf(symbol));
    swatch->setPalette(palette);
    const int side = name->fontMetrics().height() * 5 / 4;
    swatch->setFixedSize(side, side);
    auto *label = new QWidget;
    auto *row = new QHBoxLayout(label);
    row->setContentsMargins({});
    row->addWidget(swatch);
    row->addWidget(name);
    return label;
}

std::optional<ImportChoices> askHowToImport(QWidget *parent, const QByteArray &bytes,
                                            const QString &name, AskToImport when)
{
    const LevelReading reading = readLevel(bytes, {});
    if (!needsImportDialog(reading, when))
        return ImportChoices();
    ImportDialog dialog(bytes, reading, name, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

} // namespace

ImportDialog::ImportDialog(QByteArray bytes, const LevelReading &reading, const QString &name,
                           QWidget *parent)
    : QDialog(parent)
    , m_bytes(std::move(bytes))
    , m_preview(new QLabel)
    , m_outcome(plainLabel())
{
    setWindowTitle(tr("Import “%1”").arg(literalTitle(name)));
    m_previewTimer.setSingleShot(true);
    m_previewTimer.callOnTimeout(this, &ImportDialog::showOutcome);
    m_preview->setFixedSize(importPreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_outcome->setWordWrap(true);

    auto *fields = new QWidget;
    auto *column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    if (!reading.symbols.empty())
        column->addWidget(m_symbolFields = makeSymbolFields(reading));
    if (reading.pictureSize)
        column->addWidget(m_pictureFields = makePictureFields(*reading.pictureSize));
    if (m_symbolFields && m_pictureFields)
        column->insertWidget(0, makeDarknessSwitch());
    column->addStretch();
    auto *page = new ScrollingPage(fields);
    page->setMaximumHeight(importPreviewSize.height());

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    auto *layout = new QGridLayout(this);
    layout->addWidget(page, 0, 0);
    layout->addWidget(m_preview, 0, 1);
    layout->addWidget(m_outcome, 1, 0, 1, 2);
    layout->addWidget(buttons, 2, 0, 1, 2);
    m_import->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showOutcome();
}

void ImportDialog::accept()
{
    if (!m_previewTimer.isActive() || showOutcome())
        QDialog::accept();
}

ImportChoices ImportDialog::choices() const
{
    if (!m_symbolFields || m_isByDarkness)
        return m_pictureChoices;
    ImportChoices choices{.walls = QStringList(),
                          .start = u"\n"_s}; // no cell holds this, so no start
    for (const auto &[text, field] : m_meanings) {
        const auto meaning = static_cast<GridSymbol::Meaning>(field->currentIndex());
        if (meaning == GridSymbol::Meaning::Wall)
            choices.walls->append(text);
        else if (meaning == GridSymbol::Meaning::Start)
            choices.start = text;
    }
    return choices;
}

/// A picture of a few colours may be a logo as well as a map, so it can be read either way.
QWidget *ImportDialog::makeDarknessSwitch()
{
    auto *byDarkness = new QCheckBox(tr("Go by &darkness, not by colour"));
    m_pictureFields->hide();
    connect(byDarkness, &QCheckBox::toggled, this, [this](bool isChecked) {
        m_isByDarkness = isChecked;
        m_symbolFields->setVisible(!isChecked);
        m_pictureFields->setVisible(isChecked);
        m_previewTimer.start();
    });
    return byDarkness;
}

QWidget *ImportDialog::makeSymbolFields(const LevelReading &reading)
{
    using enum GridSymbol::Meaning;
    const bool areColours = reading.format == LevelFormat::Picture;
    auto *fields = new QWidget;
    auto *form = new QFormLayout(fields);
    form->setContentsMargins({});
    form->addRow(hintLabel(areColours ? tr("What does each colour stand for?")
                                      : tr("What does each symbol stand for?")));
    for (const GridSymbol &symbol : reading.symbols) {
        auto *meaning = new QComboBox;
        meaning->addItems({tr("Floor"), tr("Wall"), tr("Start")}); // in the order of the enum
        meaning->setCurrentIndex(static_cast<int>(suggestedMeaning(symbol, reading)));
        meaning->setAccessibleName(symbolName(symbol.text));
        form->addRow(symbolLabel(symbol, areColours), meaning);
        m_meanings.emplace_back(symbol.text, meaning);
        connect(meaning, &QComboBox::currentIndexChanged, this, [this, meaning](int index) {
            for (const auto &[text, other] : m_meanings) { // one symbol at most is the start
                if (other != meaning && index == int(Start) && other->currentIndex() == index)
                    other->setCurrentIndex(int(Floor));
            }
            m_previewTimer.start();
        });
    }
    return fields;
}

QWidget *ImportDialog::makePictureFields(QSize pixels)
{
    auto *fields = new QWidget;
    auto *form = new QFormLayout(fields);
    form->setContentsMargins({});
    constexpr int comfortableSide = 48;
    const bool isPixelArt = limits::allowsSize(pixels);
    m_pictureChoices.size =
        isPixelArt
            ? pixels
            : withinLimits(pixels.scaled(comfortableSide, comfortableSide, Qt::KeepAspectRatio));
    form->addRow(hintLabel(tr("Dark becomes wall.\nThe picture has %1×%2 pixels.")
                               .arg(pixels.width())
                               .arg(pixels.height())));
    auto *width = new QSpinBox;
    auto *height = new QSpinBox;
    auto *keepsShape = new QCheckBox(tr("&Keep its proportions"));
    keepsShape->setChecked(true);
    const auto addSide = [&](const QString &label, QSpinBox *side, int value, QSpinBox *other,
                             double ratio) {
        side->setRange(limits::minSide, limits::maxSide);
        side->setValue(value);
        form->addRow(label, side);
        connect(side, &QSpinBox::valueChanged, this, [=, this](int cells) {
            const QSignalBlocker blocker(other);
            if (keepsShape->isChecked())
                other->setValue(qRound(cells * ratio));
            m_pictureChoices.size = {width->value(), height->value()};
            m_previewTimer.start();
        });
    };
    const double tallness = double(pixels.height()) / pixels.width();
    const QSize size = *m_pictureChoices.size;

    addSide(tr("&Width:"), width, size.width(), height, tallness);
    addSide(tr("&Height:"), height, size.height(), width, 1 / tallness);
    form->addRow(keepsShape);

    auto *threshold = new QSlider(Qt::Horizontal);
    threshold->setRange(1, 255);
    threshold->setValue(middleGrey);
    m_pictureChoices.threshold = middleGrey;
    threshold->setToolTip(tr("Further to the right, lighter shades count as dark too."));
    form->addRow(tr("&Threshold:"), threshold);
    connect(threshold, &QSlider::valueChanged, this, [this](int value) {
        m_pictureChoices.threshold = value;
        m_previewTimer.start();
    });

    auto *inverted = new QCheckBox(tr("&Invert: light becomes wall"));
    form->addRow(inverted);
    connect(inverted, &QCheckBox::toggled, this, [this](bool isChecked) {
        m_pictureChoices.inverted = isChecked;
        m_previewTimer.start();
    });
    return fields;
}

/// Returns whether there is a level.
bool ImportDialog::showOutcome()
{
    m_previewTimer.stop();
    const LevelReading reading = readLevel(m_bytes, {}, choices());
    m_import->setEnabled(reading.level.has_value());
    const Problems errors = errorsAmong(reading.problems);
    if (!reading.level) {
        m_preview->clear();
        m_outcome->setText(literalMessage(errors.front().message));
        return false;
    }
    const QSize size = reading.level->map.size();
    const QSize room = importPreviewSize * devicePixelRatioF() - QSize(16, 16);
    QImage image = renderLevel(
        *reading.level, loadTheme(u"light"_s, {}),
        std::max(1, std::min(room.width() / size.width(), room.height() / size.height())));
    image.setDevicePixelRatio(devicePixelRatioF());
    m_preview->setPixmap(QPixmap::fromImage(image));
    m_outcome->setText(errors.empty()
                           ? tr("A level of %1×%2 that plays.").arg(size.width()).arg(size.height())
                           : errors.front().message);
    return true;
}

bool needsImportDialog(const LevelReading &reading, AskToImport when)
{
    return reading.takesChoices()
           && (when == AskToImport::Always || !reading.level || reading.pictureSize);
}

std::optional<ImportChoices> askHowToImportFile(QWidget *parent, const QString &path,
                                                AskToImport when)
{
    const Result<QByteArray> bytes = readOrdinaryFile(path, limits::maxPictureBytes);
    return bytes ? askHowToImport(parent, *bytes, QFileInfo(path).fileName(), when)
                 : ImportChoices();
}

std::optional<LevelImport> readClipboard(QWidget *parent)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        showError(parent, Text::tr("Cannot Paste"),
                  Text::tr("There is nothing to paste. Copy a level’s text or its link first."));
        return std::nullopt;
    }
    const std::optional<ImportChoices> choices =
        askHowToImport(parent, text.left(limits::maxLevelBytes + 1).toUtf8(), Text::tr("Clipboard"),
                       AskToImport::IfUnclear);
    if (!choices)
        return std::nullopt;
    Result<LevelImport> pasted = LevelImport::ofText(text, *choices);
    if (pasted)
        return std::move(*pasted);
    showError(parent, Text::tr("Cannot Paste"), pasted.error().message);
    return std::nullopt;
}

} // namespace qsnake
