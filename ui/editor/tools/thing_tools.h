#pragma once

#include "ui/editor/tools/tool.h"

namespace qsnake {

// These two stand in for the brush while a start or a portal is chosen in the palette.

class StartTool : public Tool
{
    Q_OBJECT

public:
    explicit StartTool(QObject *parent);

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
    QWidget *createOptions() override;
    void activate(const Level &level) override;
    void nextVariant() override { setOptions(rightOf(m_heading), m_length); }

private:
    Start startOf(const Stroke &stroke, const Level &level) const;
    void setOptions(Direction heading, int length);

    Direction m_heading = Start().heading;
    int m_length = Start().length;
};

class PortalTool : public Tool
{
    Q_OBJECT

public:
    explicit PortalTool(QObject *parent);

    bool grabs(const Thing &thing, const Material & /*chosen*/,
               const Level & /*level*/) const override
    {
        return std::holds_alternative<PortalEnd>(thing);
    }

    Result<Canvas> apply(const Canvas &canvas, const Stroke &stroke) const override;
    QString stepName(const Stroke &stroke) const override;
};

} // namespace qsnake
