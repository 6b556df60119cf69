#include "core/game/gravity_packing.h"

#include "core/bits.h"

#include <map>

namespace qsnake {
namespace {

using Place = GravityScene::Place;

constexpr int bitsPerLink = 2;
constexpr std::array linkDirections{Direction::Right, Direction::Down, Direction::Left,
                                    Direction::Up};

/// The index in linkDirections of a step from one place to the next.
int linkOf(int step)
{
    return 2 * int{step < 0} + int{step * step != 1};
}

Place firstPlaceOf(const GravityScene &scene, int body)
{
    return scene.isOnBoard(body) ? scene.placesOf(body).front() : 0;
}

} // namespace

GravityPacking::GravityPacking(const GravityScene &scene)
    : m_placeBits(bitsFor(scene.placeCount()))
    , m_lengthBits(bitsFor(scene.longestSnake()))
    , m_bufferSize(BitWriter::roomFor(scene.bodyCount() * m_placeBits
                                      + scene.snakeCount()
                                            * (m_lengthBits + scene.longestSnake() * bitsPerLink)
                                      + scene.items().size()))
{
    std::map<std::vector<int>, std::vector<int>> cratesByShape;
    for (int crate = scene.snakeCount(); crate < scene.bodyCount(); ++crate) {
        const std::span<const Place> places = scene.placesOf(crate);
        std::vector<int> shape;
        for (const Place place : places)
            shape.push_back(place - places.front());
        cratesByShape[shape].push_back(crate);
    }
    for (auto &[shape, crates] : cratesByShape)
        m_cratesByShape.push_back(std::move(crates));
}

std::string_view GravityPacking::pack(const GravityScene &scene, Order order, char *buffer) const
{
    BitWriter writer(buffer);
    // No two bodies share a place, so their first places are enough to sort them by.
    std::array<Place, limits::maxStarts> heads;
    for (int snake = 0; snake < scene.snakeCount(); ++snake) {
        heads[snake] = firstPlaceOf(scene, snake);
        for (int at = snake; order == Order::ByPlace && at > 0; --at)
            std::tie(heads[at - 1], heads[at]) = std::minmax({heads[at - 1], heads[at]});
    }
    for (const Place head : std::span(heads).first(scene.snakeCount())) {
        writer.put(head, m_placeBits);
        if (head == 0)
            continue;
        const std::span<const Place> places = scene.placesOf(scene.bodyAt(head));
        writer.put(static_cast<std::uint32_t>(places.size()), m_lengthBits);
        for (std::size_t index = 1; index < places.size(); ++index)
            writer.put(linkOf(places[index] - places[index - 1]), bitsPerLink);
    }
    for (const std::vector<int> &crates : m_cratesByShape) {
        QVarLengthArray<Place, 32> firsts(std::ssize(crates));
        std::ranges::transform(crates, firsts.begin(),
                               [&scene](int crate) { return firstPlaceOf(scene, crate); });
        if (order == Order::ByPlace && crates.size() > 1)
            std::ranges::sort(firsts);
        for (const Place first : firsts)
            writer.put(first, m_placeBits);
    }
    for (int item = 0; item < std::ssize(scene.items()); ++item)
        writer.put(int{scene.isTaken(item)}, 1);
    return writer.finish();
}

void GravityPacking::unpack(std::string_view bytes, GravityScene &scene) const
{
    // One body may come to lie where another is now, so none is put down until all are lifted.
    GravityScene::Bodies moved;
    BitReader reader(bytes);
    for (int snake = 0; snake < scene.snakeCount(); ++snake) {
        scene.lift(snake);
        const Place head = reader.takeInt(m_placeBits);
        if (head == 0)
            continue;
        const std::span<Place> places = scene.reshape(snake, reader.takeInt(m_lengthBits));
        places.front() = head;
        for (std::size_t index = 1; index < places.size(); ++index)
            places[index] =
                places[index - 1] + scene.stepOf(linkDirections[reader.take(bitsPerLink)]);
        moved.append(snake);
    }
    for (const std::vector<int> &crates : m_cratesByShape) {
        for (const int crate : crates) {
            const Place first = reader.takeInt(m_placeBits);
            if (first == firstPlaceOf(scene, crate))
                continue;
            scene.lift(crate);
            if (first != 0) {
                scene.shift(crate, first - scene.placesOf(crate).front());
                moved.append(crate);
            }
        }
    }
    for (const int body : moved)
        scene.putDown(body);
    for (int item = 0; item < std::ssize(scene.items()); ++item)
        scene.setTaken(item, reader.take(1) != 0);
}

} // namespace qsnake
