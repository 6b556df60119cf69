#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

/// Selects a rectangle, or moves the selection if the stroke begins inside it.
class SelectTool : public Tool
{
    Q_OBJECT

public:
    explicit SelectTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    bool grabs(const Thing & /*thing*/, const Material & /*chosen*/,
               const Level & /*level*/) const override
    {
        return true;
    }
};

/// Selects the thing on which the stroke begins, and moves it. Other tools hand over to it.
class GrabTool : public Tool
{
    Q_OBJECT

public:
    explicit GrabTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
};

/// Makes the change that is suggested where the stroke begins. Other tools hand over to it.
class SuggestionTool : public Tool
{
    Q_OBJECT

public:
    explicit SuggestionTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
};

} // namespace qsnake
