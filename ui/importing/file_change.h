#pragma once

#include "core/result.h"

#include <QUndoCommand>

#include <functional>
#include <optional>

namespace qsnake {

/// A file that has been made, replaced or removed. It is undone only while the file is as that
/// left it, so that no later work is lost.
class FileChange : public QUndoCommand
{
public:
    /// Nothing stands for no file.
    using Content = std::optional<QByteArray>;

    FileChange(const QString &name, QString path, Content before, Content after,
               std::function<void(const std::optional<Error> &)> undone);

    static Content contentOf(const QString &path);

    void undo() override;

private:
    QString m_path;
    Content m_before;
    Content m_after;
    std::function<void(const std::optional<Error> &)> m_undone;
};

} // namespace qsnake
