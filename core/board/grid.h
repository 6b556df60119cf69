#pragma once

#include "core/board/cell.h"

#include <QSize>

#include <vector>

namespace qsnake {

/// The cells of a board in reading order, for a range-based `for`.
class CellRange
{
public:
    struct Iterator
    {
        Cell cell;
        int width = 0;

        Cell operator*() const { return cell; }
        Iterator &operator++()
        {
            cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1};
            return *this;
        }
        friend bool operator==(Iterator, Iterator) = default;
    };

    explicit CellRange(QSize size)
        : m_size(size)
    {
    }

    Iterator begin() const { return {{0, 0}, m_size.width()}; }
    Iterator end() const { return {{0, m_size.height()}, m_size.width()}; }

private:
    QSize m_size;
};

/// One value for each cell of a board. Indexing needs a cell that the grid contains.
template <typename T>
class Grid
{
public:
    Grid() = default;
    explicit Grid(QSize size, const T &value = T())
        : m_size(size)
        , m_values(static_cast<std::size_t>(size.width() * size.height()), value)
    {
    }

    QSize size() const { return m_size; }
    int width() const { return m_size.width(); }
    int height() const { return m_size.height(); }
    CellRange cells() const { return CellRange(m_size); }

    bool contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
    }

    /// The cell's place in reading order.
    int indexOf(Cell cell) const { return cell.y * width() + cell.x; }
    Cell cellAt(int index) const { return {index % width(), index / width()}; }

    decltype(auto) operator[](Cell cell) { return m_values[indexOf(cell)]; }
    decltype(auto) operator[](Cell cell) const { return m_values[indexOf(cell)]; }

    friend bool operator==(const Grid &, const Grid &) = default;

private:
    QSize m_size{0, 0};
    std::vector<T> m_values;
};

} // namespace qsnake
