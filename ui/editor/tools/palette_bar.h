#pragma once

#include "ui/board/theme.h"
#include "ui/editor/tools/tool_controller.h"

class QButtonGroup;

namespace qsnake {

/// One cell of it, as a board in that theme shows it. `size` is in device-independent pixels.
QPixmap materialPixmap(const Material &material, const Theme &theme, int size, qreal pixelRatio,
                       bool gravity);

/// The key that chooses a family.
Qt::Key keyOf(Family family);
Qt::Key keyOf(Colour colour);

/// A band with a picture and a name for each material that suits the level, and the pieces'
/// colours. It takes another row where it is too narrow for them all.
class PaletteBar : public QWidget
{
    Q_OBJECT

public:
    PaletteBar(const LevelDocument &document, ToolController &tools, QWidget *parent = nullptr);

    void setTheme(const Theme &theme);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    class Swatch;

    /// A swatch, or several small ones that share a caption.
    struct Place
    {
        QWidget *widget;
        std::size_t group; ///< A line parts one group from the next.
        Material material; ///< Its first, or for the colours the last piece.
    };

    void addMaterials();
    QWidget *createColours();
    QWidget *createCluster(const QString &caption, const std::vector<Swatch *> &swatches);
    void showPictures();
    void showChoice();
    void offerWhatSuits();
    std::vector<int> widthsOf(const std::vector<Place> &places, int padding) const;
    void arrange();

    const LevelDocument &m_document;
    ToolController &m_tools;
    Theme m_theme;
    Colour m_picturedColour = Colour::Red;
    bool m_picturesGravity = false;
    QButtonGroup *m_materials; ///< Each id is an index into allMaterials().
    QButtonGroup *m_colours;
    std::vector<Place> m_places;
    QList<QLine> m_partings;
};

} // namespace qsnake
