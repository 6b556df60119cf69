#pragma once

#include "core/formats/level_reader.h"
#include "core/storage/level_library.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QLabel;
class QPushButton;

namespace qsnake {

/// Asks what a grid's symbols or a picture's colours mean, or for a picture's size and threshold,
/// and previews the level.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `reading` is what the bytes give without choices. Its takesChoices() has to be true.
    ImportDialog(QByteArray bytes, const LevelReading &reading, const QString &name,
                 QWidget *parent);

    ImportChoices choices() const;

    void accept() override;

private:
    QWidget *makeSymbolFields(const LevelReading &reading);
    QWidget *makePictureFields(QSize pixels);
    QWidget *makeDarknessSwitch();
    bool showOutcome();

    QByteArray m_bytes;
    ImportChoices m_pictureChoices;
    std::vector<std::pair<QString, QComboBox *>> m_meanings;
    bool m_isByDarkness = false;
    QTimer m_previewTimer; ///< Merges changes: a slider moves faster than a large picture is read.
    QWidget *m_symbolFields = nullptr;
    QWidget *m_pictureFields = nullptr;
    QLabel *m_preview;
    QLabel *m_outcome;
    QPushButton *m_import = nullptr;
};

enum class AskToImport : std::uint8_t {
    IfUnclear, ///< Every picture counts as unclear, since its threshold is a matter of taste.
    Always,
};

bool needsImportDialog(const LevelReading &reading, AskToImport when = AskToImport::IfUnclear);

/// Nothing if the user cancels, and the usual choices if there is nothing to ask.
std::optional<ImportChoices> askHowToImportFile(QWidget *parent, const QString &path,
                                                AskToImport when = AskToImport::IfUnclear);

/// Asks the same of the clipboard's text. Nothing if the user cancels, or has been told why it
/// cannot be read.
std::optional<LevelImport> readClipboard(QWidget *parent);

} // namespace qsnake
