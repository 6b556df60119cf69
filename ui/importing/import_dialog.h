#pragma once

#include "core/formats/level_reader.h"

#include <QDialog>
#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace qsnake {

/// Asks what a grid's symbols mean, or for a picture's size and threshold, and shows the outcome.
class ImportDialog : public QDialog
{
    Q_OBJECT

public:
    /// `reading` is that of the bytes without choices, and takes some.
    ImportDialog(QByteArray bytes, const LevelReading &reading, const QString &name,
                 QWidget *parent);

    const ImportChoices &choices() const { return m_choices; }

    void accept() override;

private:
    void addSymbolFields(QFormLayout &form, const LevelReading &reading);
    void addPictureFields(QFormLayout &form, QSize pixels);
    void takeMeanings();
    bool showOutcome();

    QByteArray m_bytes;
    ImportChoices m_choices;
    std::vector<std::pair<QString, QComboBox *>> m_meanings;
    QTimer m_soon; ///< A slider moves more often than a large picture can be read.
    QLabel *m_preview;
    QLabel *m_outcome;
    QPushButton *m_import = nullptr;
};

enum class AskToImport : std::uint8_t {
    IfUnclear, ///< For a picture too, whose threshold is a matter of taste.
    Always,
};

bool needsImportDialog(const LevelReading &reading, AskToImport when = AskToImport::IfUnclear);

// These give nothing if the user cancels, and the usual choices if there is nothing to ask.

std::optional<ImportChoices> askHowToImport(QWidget *parent, const QByteArray &bytes,
                                            const QString &name,
                                            AskToImport when = AskToImport::IfUnclear);
std::optional<ImportChoices> askHowToImportFile(QWidget *parent, const QString &path,
                                                AskToImport when = AskToImport::IfUnclear);

} // namespace qsnake
