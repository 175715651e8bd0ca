#pragma once

#include "editing/opened_file.h"
#include "project/support/error.h"
#include "render/loaded_pack.h"

#include <memory>
#include <optional>
#include <string_view>
#include <variant>

namespace ks {

/// Bad usage, which exits with 2. Any other Error is a bad file, which exits with 1.
class UsageError : public Error {
public:
    using Error::Error;
};

/// A positional argument such as "FILE", or an option such as "-o,--output".
struct CliOption {
    const char* names = "";
    /// What --help calls an option's value, such as "WxH". Empty for an argument or a flag.
    const char* valueName = "";
    const char* help = "";
    /// Where the value goes. A bool is a flag, and a list takes any number of values.
    std::variant<bool*, QString*, QStringList*, std::optional<QString>*, std::optional<int>*,
                 std::optional<double>*>
        target;
    bool required = false;

    /// Every positional argument but NAME names files, and may hold wildcards.
    bool namesFiles() const { return names[0] != '-' && std::string_view(names) != "NAME"; }
};

struct CliUsage {
    const char* name = "";
    const char* summary = "";
    /// Details and examples, shown below the options.
    QString footer;
    std::vector<CliOption> options;
};

/// One command of kinesprite-cli. To add one, list its factory in commands.h and commands.cpp.
class CliCommand {
public:
    virtual ~CliCommand() = default;

    /// Its options point at members, which are filled in before run().
    virtual CliUsage usage() = 0;
    /// Returns the exit code, or throws.
    virtual int run() = 0;
};

/// Writes a line of results to standard output.
void printResult(const QString& line);
/// Writes a line for people to standard error.
void printMessage(const QString& line);
void printWarnings(const QStringList& warnings);

/// Opens a project or a pack with its art, and prints its warnings.
OpenedFile openInput(const QString& path);
/// Throws Error if the art of any sheet could not be read.
void requireArt(const OpenedFile& file);
/// The clip, animation or character with this name. Throws an Error that lists the names there are.
Id requirePlayable(const OpenedFile& file, const QString& name);
void requirePlayable(const LoadedPack& pack, const QString& path, const QString& name);
/// Throws an Error that lists the `skins` of the file if one of `worn` is not among them.
void requireSkins(const QStringList& skins, const QStringList& worn, const QString& path);
QStringList namesInPack(const LoadedPack& pack, ks_kind kind);

} // namespace ks
