#include "ui/importing/import_dialog.h"

#include "core/formats/grid_import.h"
#include "core/formats/picture_import.h"
#include "core/storage/files.h"
#include "core/text.h"
#include "ui/board/board_painter.h"
#include "ui/common/form_widgets.h"
#include "ui/common/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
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

} // namespace

ImportDialog::ImportDialog(QByteArray bytes, const LevelReading &reading, const QString &name,
                           QWidget *parent)
    : QDialog(parent)
    , m_bytes(std::move(bytes))
    , m_preview(new QLabel)
    , m_outcome(plainLabel())
{
    setWindowTitle(tr("Import “%1”").arg(literalTitle(name)));
    m_soon.setSingleShot(true);
    m_soon.callOnTimeout(this, &ImportDialog::showOutcome);
    m_preview->setFixedSize(importPreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setAccessibleName(tr("Preview"));
    m_outcome->setWordWrap(true);

    auto *fields = new QWidget;
    auto *form = new QFormLayout(fields);
    form->setContentsMargins({});
    if (reading.pictureSize)
        addPictureFields(*form, *reading.pictureSize);
    else
        addSymbolFields(*form, reading);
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
    if (!m_soon.isActive() || showOutcome())
        QDialog::accept();
}

void ImportDialog::addSymbolFields(QFormLayout &form, const LevelReading &reading)
{
    using enum GridSymbol::Meaning;
    form.addRow(hintLabel(tr("What does each symbol stand for?")));
    const bool hasStart = std::ranges::count(reading.symbols, Start, &GridSymbol::meaning) > 0;
    for (const GridSymbol &symbol : reading.symbols) {
        auto *meaning = new QComboBox;
        meaning->addItems({tr("Floor"), tr("Wall"), tr("Start")}); // in the order of the enum
        // Only a suggestion, which the preview shows.
        const bool looksLikeStart =
            !hasStart && symbol.count == 1 && QStringList{u"S"_s, u"🐍"_s}.contains(symbol.text);
        const bool looksLikeWall = QStringList{u"#"_s, u"⬛"_s, u"🧱"_s}.contains(symbol.text);
        meaning->setCurrentIndex(static_cast<int>(looksLikeWall    ? Wall
                                                  : looksLikeStart ? Start
                                                                   : symbol.meaning));
        meaning->setAccessibleName(symbolName(symbol.text));
        //: A symbol of a grid, and how often it stands there.
        form.addRow(
            plainLabel(tr("%1 (%n cell(s))", nullptr, symbol.count).arg(symbolName(symbol.text))),
            meaning);
        m_meanings.emplace_back(symbol.text, meaning);
        connect(meaning, &QComboBox::currentIndexChanged, this, [this, meaning](int index) {
            for (const auto &[text, other] : m_meanings) { // one symbol at most is the start
                if (other != meaning && index == int(Start) && other->currentIndex() == index)
                    other->setCurrentIndex(int(Floor));
            }
            takeMeanings();
        });
    }
    takeMeanings();
}

void ImportDialog::takeMeanings()
{
    m_choices = {.walls = QStringList(), .start = u"\n"_s}; // which no cell can hold
    for (const auto &[text, field] : m_meanings) {
        const auto meaning = static_cast<GridSymbol::Meaning>(field->currentIndex());
        if (meaning == GridSymbol::Meaning::Wall)
            m_choices.walls->append(text);
        else if (meaning == GridSymbol::Meaning::Start)
            m_choices.start = text;
    }
    m_soon.start();
}

void ImportDialog::addPictureFields(QFormLayout &form, QSize pixels)
{
    constexpr int comfortableSide = 48;
    const bool isPixelArt = limits::allowsSize(pixels);
    m_choices.size =
        isPixelArt
            ? pixels
            : withinLimits(pixels.scaled(comfortableSide, comfortableSide, Qt::KeepAspectRatio));
    form.addRow(hintLabel(tr("Dark becomes wall.\nThe picture has %1×%2 pixels.")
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
        form.addRow(label, side);
        connect(side, &QSpinBox::valueChanged, this, [=, this](int cells) {
            const QSignalBlocker blocker(other);
            if (keepsShape->isChecked())
                other->setValue(qRound(cells * ratio));
            m_choices.size = {width->value(), height->value()};
            m_soon.start();
        });
    };
    const double tallness = double(pixels.height()) / pixels.width();
    const QSize size = *m_choices.size;

    addSide(tr("&Width:"), width, size.width(), height, tallness);
    addSide(tr("&Height:"), height, size.height(), width, 1 / tallness);
    form.addRow(keepsShape);

    auto *threshold = new QSlider(Qt::Horizontal);
    threshold->setRange(1, 255);
    threshold->setValue(m_choices.threshold);
    threshold->setToolTip(tr("Further to the right, lighter shades become wall too."));
    form.addRow(tr("&Threshold:"), threshold);
    connect(threshold, &QSlider::valueChanged, this, [this](int value) {
        m_choices.threshold = value;
        m_soon.start();
    });
}

/// Returns whether there is a level.
bool ImportDialog::showOutcome()
{
    m_soon.stop();
    const LevelReading reading = readLevel(m_bytes, {}, m_choices);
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

std::optional<ImportChoices> askHowToImport(QWidget *parent, const QByteArray &bytes,
                                            const QString &name, AskToImport when)
{
    const LevelReading reading = readLevel(bytes, {});
    if (!needsImportDialog(reading, when))
        return ImportChoices();
    ImportDialog dialog(bytes, reading, name, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

std::optional<ImportChoices> askHowToImportFile(QWidget *parent, const QString &path,
                                                AskToImport when)
{
    const Result<QByteArray> bytes = readOrdinaryFile(path, limits::maxPictureBytes);
    return bytes ? askHowToImport(parent, *bytes, QFileInfo(path).fileName(), when)
                 : ImportChoices();
}

} // namespace qsnake
