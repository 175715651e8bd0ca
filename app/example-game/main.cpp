// A small shooter on the quickfire sample. game.cpp drives a World, screen.cpp draws it,
// speaker.cpp plays its sounds, and this file holds the loop that joins them.

#include "autopilot.h"
#include "game.h"
#include "history.h"
#include "pack_file.h"
#include "screen.h"
#include "speaker.h"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <optional>
#include <string>
#include <thread>

namespace example {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr const char* kTitle =
    "Quickfire: arrows fly, Space fires, R rewinds, F5 saves, F9 loads, Esc quits";
constexpr const char* kUsage = R"(Usage: kinesprite-example [PACK] [--screenshot FILE.bmp]

Plays a shooter on PACK, by default the quickfire.kspack beside this program, and loads the pack
again whenever it changes. The arrows or WASD fly, Space fires and Esc quits. Hold R to rewind.
F5 makes a quick save, which lasts until you quit, and F9 loads it. An autopilot flies until you
steer or fire. The pack's sounds are read from the folder "sounds" beside it, as WAV files.

  --screenshot FILE.bmp  Save the last picture on quitting
)";

struct Options {
    std::string pack;
    std::string screenshot;
};

std::optional<Options> readOptions(int count, char** arguments) {
    Options options;
    for (int index = 1; index < count; ++index) {
        const std::string argument = arguments[index];
        if (argument == "--screenshot" && index + 1 < count) {
            options.screenshot = arguments[++index];
        } else if (!argument.starts_with('-') && options.pack.empty()) {
            options.pack = argument;
        } else {
            return std::nullopt;
        }
    }
    if (options.pack.empty()) {
        const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetBasePath(), SDL_free);
        options.pack = std::string(folder ? folder.get() : "") + "quickfire.kspack";
    }
    return options;
}

Controls readKeyboard() {
    const Uint8* keys = SDL_GetKeyboardState(nullptr);
    const auto held = [keys](SDL_Scancode arrow, SDL_Scancode letter) {
        return keys[arrow] != 0 || keys[letter] != 0 ? 1.0F : 0.0F;
    };
    return {.right =
                held(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - held(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
            .down = held(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - held(SDL_SCANCODE_UP, SDL_SCANCODE_W),
            .fire = keys[SDL_SCANCODE_SPACE] != 0};
}

/// The keys that were pressed since the last frame.
struct Commands {
    bool quit = false;
    bool save = false;
    bool load = false;
};

Commands takeEvents() {
    Commands commands;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        const SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDLK_UNKNOWN;
        commands.quit |= event.type == SDL_QUIT || key == SDLK_ESCAPE;
        commands.save |= key == SDLK_F5;
        commands.load |= key == SDLK_F9;
    }
    return commands;
}

/// A bad export must not end the game: the old pack stays until a good one comes.
Pack reload(PackFile& file, const std::string& name, Game& game) {
    try {
        Pack pack = file.load();
        game.setPack(pack);
        std::cerr << "Reloaded " << name << '\n';
        return pack;
    } catch (const std::runtime_error& error) {
        std::cerr << "Kept the old pack. " << name << ": " << error.what() << '\n';
        return nullptr;
    }
}

void play(const Options& options) {
    // SDL gives arguments and paths in UTF-8 on every system.
    const std::filesystem::path path = std::u8string(options.pack.begin(), options.pack.end());
    const std::filesystem::path sounds = path.parent_path() / "sounds";
    PackFile file(path);
    const Pack pack = file.load();
    Game game(pack, std::random_device()());
    Screen screen(kTitle, kWidth, kHeight);
    screen.upload(pack.get());
    Speaker speaker;
    speaker.load(pack.get(), sounds);
    std::cerr << "Playing " << options.pack << '\n';

    History history;
    std::optional<SavedGame> quickSave;
    bool playerFlies = false;
    Clock::time_point last = Clock::now();
    for (Commands commands; !commands.quit; commands = takeEvents()) {
        if (const Pack newer = file.hasChanged() ? reload(file, options.pack, game) : nullptr) {
            screen.upload(newer.get());
            speaker.load(newer.get(), sounds);
            history.forget();
        }
        if (commands.save) {
            quickSave = game.save();
        } else if (commands.load && quickSave) {
            game.load(*quickSave);
            history.forget();
        }
        // The runtime takes any step. The cap only keeps bullets from jumping over planes.
        const Clock::time_point now = Clock::now();
        const double seconds = std::min(std::chrono::duration<double>(now - last).count(), 0.1);
        last = now;
        const Controls keys = readKeyboard();
        playerFlies |= keys != Controls{};
        if (SDL_GetKeyboardState(nullptr)[SDL_SCANCODE_R] != 0) {
            history.rewind(game, ks_seconds(seconds));
        } else {
            game.update(playerFlies ? keys : autopilot(game), ks_seconds(seconds));
            speaker.play(game.world());
            history.record(game);
        }
        screen.show(game.world(), game.cameras());
        // In case there is no vertical sync to wait for.
        std::this_thread::sleep_until(now + 4ms);
    }
    if (!options.screenshot.empty()) {
        screen.save(game.world(), game.cameras(), options.screenshot.c_str());
    }
}

} // namespace
} // namespace example

int main(int argc, char** argv) {
    if (argc == 2 && std::string_view(argv[1]) == "--help") {
        std::cout << example::kUsage;
        return 0;
    }
    const auto options = example::readOptions(argc, argv);
    if (!options) {
        std::cerr << example::kUsage;
        return 2;
    }
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        std::cerr << "Cannot open a window: " << SDL_GetError() << '\n';
        return 1;
    }
    int status = 0;
    try {
        example::play(*options);
    } catch (const std::exception& error) {
        std::cerr << "Cannot play " << options->pack << ": " << error.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
