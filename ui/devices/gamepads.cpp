#include "ui/devices/gamepads.h"

#include "ui/devices/sdl.h"
#include "ui/devices/windows_broadcast.h"

#include <QDir>
#include <QFileSystemWatcher>
#include <QGuiApplication>

#include <cmath>
#include <map>

#ifdef QSNAKE_SDL
#include <SDL.h>
#endif

namespace qsnake {
namespace {

// The gap between these two keeps a trembling thumb from pressing twice.
constexpr double pushTravel = 0.55;
constexpr double releaseTravel = 0.3;

/// A push counts if it goes this many times further along an axis than across it: within 34°.
constexpr double clearLead = 1.5;

/// A stick that stays pushed for this many readings is being held, and is not springing back.
constexpr int readingsToBeSure = 5;

double travelOf(QPointF position)
{
    return std::hypot(position.x(), position.y());
}

double travelTowards(QPointF position, Direction direction)
{
    const Cell step = adjacent({}, direction);
    return position.x() * step.x + position.y() * step.y;
}

/// More than 120° apart.
bool isOpposite(QPointF first, QPointF second)
{
    return QPointF::dotProduct(first, second) < -0.5 * travelOf(first) * travelOf(second);
}

std::optional<Direction> clearDirectionOf(QPointF position)
{
    for (const Direction direction : allDirections) {
        const double along = travelTowards(position, direction);
        const double across = std::abs(travelTowards(position, rightOf(direction)));
        if (along >= pushTravel && along >= clearLead * across)
            return direction;
    }
    return std::nullopt;
}

constexpr std::chrono::milliseconds pollInterval{8};

/// SDL learns of a new device a little after it shows up in the folder.
constexpr int pollsAfterPlug = std::chrono::seconds(2) / pollInterval;

} // namespace

std::optional<Direction> Stick::read(QPointF position)
{
    if (m_held && travelTowards(position, *m_held) < releaseTravel)
        m_held.reset();

    const std::optional<Direction> direction = clearDirectionOf(position);
    const bool isNew = direction && direction != m_held;
    const bool doubtful = isNew && maySpringBack(position, *direction);
    m_previous = position;
    if (doubtful && ++m_doubtfulReadings < readingsToBeSure)
        return std::nullopt;

    m_doubtfulReadings = 0;
    if (isNew || (travelOf(position) >= pushTravel && !isOpposite(position, m_lastPush)))
        m_lastPush = position;
    if (!isNew)
        return std::nullopt;
    m_held = direction;
    return direction;
}

bool Stick::maySpringBack(QPointF position, Direction direction) const
{
    // Let go on a diagonal, one axis can return before the other.
    const bool returning =
        travelTowards(position, direction) <= travelTowards(m_previous, direction);
    // Then it can swing through the centre to the far side.
    return returning || isOpposite(position, m_lastPush);
}

#ifdef QSNAKE_SDL

namespace {

std::optional<PadEvent> eventForButton(int pad, int button)
{
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Up};
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Right};
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Down};
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
        return PadEvent{PadEvent::Kind::Steered, pad, Direction::Left};
    case SDL_CONTROLLER_BUTTON_START:
        return PadEvent{PadEvent::Kind::StartPressed, pad};
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_B:
    case SDL_CONTROLLER_BUTTON_X:
    case SDL_CONTROLLER_BUTTON_Y: // in the order of PadButton
        return PadEvent{.kind = PadEvent::Kind::ButtonPressed,
                        .pad = pad,
                        .button = static_cast<PadButton>(button - SDL_CONTROLLER_BUTTON_A)};
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return PadEvent{
            .kind = PadEvent::Kind::ButtonPressed, .pad = pad, .button = PadButton::PreviousSnake};
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return PadEvent{
            .kind = PadEvent::Kind::ButtonPressed, .pad = pad, .button = PadButton::NextSnake};
    default:
        return std::nullopt;
    }
}

QPointF leftStickOf(SDL_GameController *controller)
{
    const QPointF position(
        CALL_SDL(SDL_GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTX),
        CALL_SDL(SDL_GameControllerGetAxis, controller, SDL_CONTROLLER_AXIS_LEFTY));
    return position / SDL_JOYSTICK_AXIS_MAX;
}

} // namespace

/// The pads that SDL has opened. SDL's gamepad subsystem has to be running, and this stops it.
class PadReader::OpenPads
{
public:
    OpenPads() { openNewPads(); }

    ~OpenPads()
    {
        for (const auto &[id, pad] : m_pads)
            CALL_SDL(SDL_GameControllerClose, pad.controller);
        const std::lock_guard lock(sdl::subsystemMutex());
        CALL_SDL(SDL_QuitSubSystem, SDL_INIT_GAMECONTROLLER);
    }

    Q_DISABLE_COPY_MOVE(OpenPads)

    int count() const { return static_cast<int>(m_pads.size()); }

    std::vector<PadEvent> poll()
    {
        // Buttons come from events, so that a tap between two polls counts.
        std::vector<PadEvent> events;
        for (SDL_Event event; CALL_SDL(SDL_PollEvent, &event) != 0;) {
            if (const std::optional<PadEvent> padEvent = handle(event))
                events.push_back(*padEvent);
        }
        // Sticks are read whole, since an event moves one axis alone, and would bend a diagonal.
        for (auto &[id, pad] : m_pads) {
            if (const auto direction = pad.stick.read(leftStickOf(pad.controller)))
                events.push_back({PadEvent::Kind::Steered, pad.number, *direction});
        }
        return events;
    }

private:
    struct Pad
    {
        int number;
        SDL_GameController *controller;
        Stick stick;
    };

    std::optional<PadEvent> handle(const SDL_Event &event)
    {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            openNewPads();
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            if (const auto entry = m_pads.extract(event.cdevice.which)) {
                CALL_SDL(SDL_GameControllerClose, entry.mapped().controller);
                return PadEvent{PadEvent::Kind::Disconnected, entry.mapped().number};
            }
        } else if (event.type == SDL_CONTROLLERBUTTONDOWN) {
            if (const auto entry = m_pads.find(event.cbutton.which); entry != m_pads.end())
                return eventForButton(entry->second.number, event.cbutton.button);
        }
        return std::nullopt;
    }

    void openNewPads()
    {
        for (int index = 0; index < CALL_SDL(SDL_NumJoysticks); ++index) {
            const SDL_JoystickID id = CALL_SDL(SDL_JoystickGetDeviceInstanceID, index);
            if (m_pads.contains(id))
                continue;
            if (SDL_GameController *controller = CALL_SDL(SDL_GameControllerOpen, index))
                m_pads.emplace(id, Pad{lowestFreeNumber(), controller});
        }
    }

    int lowestFreeNumber() const
    {
        int number = 0;
        const auto hasNumber = [&](const auto &entry) { return entry.second.number == number; };
        while (std::ranges::any_of(m_pads, hasNumber))
            ++number;
        return number;
    }

    std::map<SDL_JoystickID, Pad> m_pads;
};

std::vector<PadEvent> PadReader::poll()
{
    if (!m_openPads && sdl::load()) {
        const std::unique_lock lock(sdl::subsystemMutex(), std::try_to_lock);
        m_foundSdlBusy = !lock;
        if (lock && CALL_SDL(SDL_InitSubSystem, SDL_INIT_GAMECONTROLLER) == 0)
            m_openPads = std::make_unique<OpenPads>();
    }
    return m_openPads ? m_openPads->poll() : std::vector<PadEvent>();
}

int PadReader::count() const
{
    return m_openPads ? m_openPads->count() : 0;
}

#else

class PadReader::OpenPads
{
};

std::vector<PadEvent> PadReader::poll()
{
    return {};
}

int PadReader::count() const
{
    return 0;
}

#endif

PadReader::PadReader() = default;
PadReader::~PadReader() = default;

Gamepads::Gamepads(QObject *parent, QString deviceFolder)
    : QObject(parent)
    , m_deviceFolder(std::move(deviceFolder))
{
    m_pollTimer.setInterval(pollInterval);
    connect(&m_pollTimer, &QTimer::timeout, this, &Gamepads::poll);
    if (isAvailable())
        qGuiApp->installEventFilter(this);
}

QString Gamepads::systemDeviceFolder()
{
#ifdef Q_OS_LINUX
    return QStringLiteral("/dev/input");
#else
    return {};
#endif
}

bool Gamepads::isAvailable()
{
    return sdl::builtIn;
}

bool Gamepads::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Paint) {
        qGuiApp->removeEventFilter(this);
        QTimer::singleShot(0, this, &Gamepads::startWatching);
    }
    return QObject::eventFilter(watched, event);
}

void Gamepads::startWatching()
{
    if (QFileInfo::exists(m_deviceFolder)) {
        connect(new QFileSystemWatcher({m_deviceFolder}, this),
                &QFileSystemWatcher::directoryChanged, this,
                [this] { lookForPads(pollsAfterPlug); });
    }
#ifdef Q_OS_WIN
    connect(new WindowsBroadcast(WindowsBroadcast::Kind::DevicesChanged, this),
            &WindowsBroadcast::heard, this, [this] { lookForPads(pollsAfterPlug); });
#endif
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this,
            [this](Qt::ApplicationState state) {
                if (state == Qt::ApplicationActive)
                    lookForPads(1);
            });
    lookForPads(1);
}

/// Spares most players the loading of SDL. Linux lets the user read a gamepad's device, but
/// usually not that of a keyboard or a mouse.
bool Gamepads::mayHavePad() const
{
    return m_deviceFolder.isEmpty()
           || !QDir(m_deviceFolder, QStringLiteral("event*"))
                   .isEmpty(QDir::Files | QDir::System | QDir::Readable);
}

void Gamepads::lookForPads(int polls)
{
    if (!mayHavePad())
        return;
    // On systems without such a folder, SDL reports its pads some time after the first poll.
    m_pollsOwed = std::max(m_pollsOwed, m_deviceFolder.isEmpty() ? pollsAfterPlug : polls);
    m_pollTimer.start();
}

void Gamepads::poll()
{
    const std::vector<PadEvent> events = m_reader.poll();
    if (m_pollsOwed > 0 && !m_reader.foundSdlBusy())
        --m_pollsOwed;
    if (m_pollsOwed == 0 && count() == 0)
        m_pollTimer.stop();

    for (const PadEvent &event : events) {
        switch (event.kind) {
        case PadEvent::Kind::Steered:
            emit steered(event.pad, event.direction);
            break;
        case PadEvent::Kind::StartPressed:
            emit startPressed();
            break;
        case PadEvent::Kind::ButtonPressed:
            // Queued, since the button may open a modal dialog, during which polling has to go on.
            QMetaObject::invokeMethod(
                this, [this, button = event.button] { emit buttonPressed(button); },
                Qt::QueuedConnection);
            break;
        case PadEvent::Kind::Disconnected:
            emit disconnected();
            break;
        }
    }
}

} // namespace qsnake
