#include "ui/board/picture_decoder.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace qsnake {
namespace {

std::optional<QSize> measurePicture(const QByteArray &bytes)
{
    QBuffer buffer;
    buffer.setData(bytes);
    const QImageReader reader(&buffer);
    const QSize size = reader.size();
    if (size.isEmpty())
        return std::nullopt;
    return reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)
               ? size.transposed()
               : size;
}

Result<Grid<std::uint32_t>> pixelsOfPicture(const QByteArray &bytes, QSize size)
{
    QBuffer buffer;
    buffer.setData(bytes);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    // Qt's own limit would refuse the largest pictures that ours allows, at 8 bytes a pixel.
    QImageReader::setAllocationLimit(8 * limits::maxPictureSide * limits::maxPictureSide / (1 << 20)
                                     + 1);
    const QImage picture = reader.read();
    if (picture.isNull())
        return Error{reader.errorString()};

    const bool shrinks = size.width() < picture.width() || size.height() < picture.height();
    QImage onWhite(size, QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(onWhite.rect(), picture.scaled(size, Qt::IgnoreAspectRatio,
                                                                shrinks ? Qt::SmoothTransformation
                                                                        : Qt::FastTransformation));
    Grid<std::uint32_t> pixels(size);
    for (const Cell cell : pixels.cells())
        pixels[cell] = onWhite.pixel(cell.x, cell.y) & RGB_MASK;
    return pixels;
}

} // namespace

PictureDecoder qtPictureDecoder()
{
    return {measurePicture, pixelsOfPicture};
}

} // namespace qsnake
