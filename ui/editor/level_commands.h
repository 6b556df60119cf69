#pragma once

#include "core/model/profile.h"
#include "ui/editor/files/document_file.h"

class QMenu;
class QToolBar;

namespace qsnake {

/// The editor's Level menu: what changes the whole board, and the ways to try it out.
class LevelCommands : public QObject
{
    Q_OBJECT

public:
    LevelCommands(LevelDocument &document, const DocumentFile &file, const Profile &profile,
                  QWidget &window);

    void addTo(QMenu &menu, QToolBar &bar);
    void requestTrial();

signals:
    // The level has a name and no errors.
    void playRequested(const qsnake::Level &level);
    void trialRequested(const qsnake::Level &level);

    /// The cell of an error that keeps the level from being played.
    void errorFound(qsnake::Cell cell);

private:
    template <typename Dialog>
    void editInDialog(const QString &stepName);
    void requestPlay();
    std::optional<Level> levelToPlay();

    LevelDocument &m_document;
    const DocumentFile &m_file;
    const Profile &m_profile;
    QWidget &m_window;
};

} // namespace qsnake
