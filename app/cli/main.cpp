#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/wildcards.h"
#include "project/support/name_lists.h"
#include "project/support/text.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace ks {
namespace {

constexpr int kBadFile = 1;
constexpr int kBadUsage = 2;
constexpr int kHelpColumn = 24;

/// Stores an option's values. Throws UsageError if they are not of its type.
struct OptionStore {
    QString name;
    QStringList values;

    void operator()(bool* flag) const { *flag = true; }
    void operator()(QStringList* list) const { *list = values; }

    void operator()(std::optional<int>* number) const {
        bool isNumber = false;
        *number = values.last().toInt(&isNumber);
        require(isNumber, CoreText::tr("%1 needs a whole number, not \"%2\""));
    }

    void operator()(std::optional<double>* number) const {
        bool isNumber = false;
        *number = values.last().toDouble(&isNumber);
        require(isNumber && std::isfinite(**number), CoreText::tr("%1 needs a number, not \"%2\""));
    }

    template <class Text>
    void operator()(Text* text) const {
        if (values.size() > 1) {
            throw UsageError(CoreText::tr("%1 takes one file, but several match: %2")
                                 .arg(name, listOfChoices(values)));
        }
        *text = values.last();
    }

    void require(bool holds, const QString& message) const {
        if (!holds) {
            throw UsageError(message.arg(name, values.last()));
        }
    }
};

void declareOption(CLI::App& parser, const CliOption& option) {
    const std::string help = CoreText::tr(option.help).toStdString();
    const auto store = [option](const CLI::results_t& results) {
        OptionStore typed{option.names};
        for (const std::string& result : results) {
            typed.values.append(QString::fromUtf8(result.c_str()));
        }
        if (option.namesFiles()) {
            typed.values = expandWildcards(typed.values);
        }
        std::visit(typed, option.target);
        return true;
    };
    if (std::holds_alternative<bool*>(option.target)) {
        parser.add_flag_callback(option.names, [store] { store({}); }, help);
        return;
    }
    CLI::Option* declared = parser.add_option(option.names, CLI::callback_t(store), help);
    declared->type_name(option.valueName)->required(option.required);
    if (std::holds_alternative<QStringList*>(option.target)) {
        // A named list takes one value each time, so that it cannot swallow the arguments.
        declared->expected(1, -1)->take_all()->allow_extra_args(declared->get_positional());
    }
}

/// Qt's copy of the arguments is right for any script on every system. CLI11 wants them reversed.
std::vector<std::string> reversedArguments() {
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments().mid(1)) {
        arguments.push_back(argument.toStdString());
        // CLI11 would read "[old]" as a list. A null character hides the bracket, and ends the
        // text.
        if (argument.startsWith('[') && argument.endsWith(']')) {
            arguments.back() += '\0';
        }
    }
    if (!arguments.empty() && arguments.front() == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
    }
    std::ranges::reverse(arguments);
    return arguments;
}

QString describeFailure(const CLI::App& parser, const CLI::ParseError& error) {
    const std::vector<std::string> extras = parser.remaining();
    if (!parser.get_subcommands().empty() || extras.empty() || extras.front().starts_with('-')) {
        return QString::fromUtf8(error.what());
    }
    QStringList names;
    for (const CLI::App* command : parser.get_subcommands({})) {
        names.append(QString::fromStdString(command->get_name()));
    }
    return CoreText::tr("there is no command \"%1\"; the commands are %2")
        .arg(QString::fromUtf8(extras.front().c_str()), names.join(", "));
}

int reportBadUsage(const CLI::App& parser, const QString& message) {
    const auto chosen = parser.get_subcommands();
    const std::string command = chosen.empty() ? "" : ' ' + chosen.front()->get_name();
    printMessage("kinesprite-cli: " + message);
    printMessage(CoreText::tr("Run 'kinesprite-cli%1 --help' for help.")
                     .arg(QString::fromStdString(command)));
    return kBadUsage;
}

int runCommandLine() {
    CLI::App parser(
        CoreText::tr("Imports, inspects and exports Kinesprite's sprite animations.").toStdString(),
        "kinesprite-cli");
    parser.set_version_flag("--version", "kinesprite-cli " KS_VERSION);
    // Otherwise "/art/hero.png" would be an option on Windows.
    parser.allow_windows_style_options(false);
    parser.require_subcommand(0, 1);
    parser.get_formatter()->column_width(kHelpColumn);
    parser.get_formatter()->label("SUBCOMMAND", "COMMAND");
    const auto commands = allCommands();
    std::vector<const CLI::App*> parsers;
    for (const auto& command : commands) {
        const CliUsage usage = command->usage();
        CLI::App* own =
            parser.add_subcommand(usage.name, CoreText::tr(usage.summary).toStdString());
        own->group(CoreText::tr("Commands").toStdString())->footer(usage.footer.toStdString());
        for (const CliOption& option : usage.options) {
            declareOption(*own, option);
        }
        parsers.push_back(own);
    }
    parser.footer(CoreText::tr("FILE is a project (.kinesprite) or a pack (.kspack).\n"
                               "Results go to standard output and messages to standard error.\n"
                               "Exit code 0 is success, 1 a bad file and 2 bad usage.\n"
                               "Run 'kinesprite-cli COMMAND --help' for options and examples.")
                      .toStdString());
    try {
        parser.parse(reversedArguments());
        for (std::size_t i = 0; i < commands.size(); ++i) {
            if (parsers[i]->parsed()) {
                return commands[i]->run();
            }
        }
        printMessage(QString::fromStdString(parser.help()).trimmed());
        return kBadUsage;
    } catch (const CLI::Success& helpOrVersion) {
        return parser.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return reportBadUsage(parser, describeFailure(parser, error));
    } catch (const UsageError& error) {
        return reportBadUsage(parser, error.message());
    }
}

} // namespace
} // namespace ks

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    ks::prepareConsole();
    try {
        const int exitCode = ks::runCommandLine();
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            throw ks::Error(ks::CoreText::tr("standard output cannot be written"));
        }
        return exitCode;
    } catch (const std::bad_alloc&) {
        std::fputs("kinesprite-cli: out of memory\n", stderr);
    } catch (const std::exception& error) {
        ks::writeToConsole(QStringLiteral("kinesprite-cli: %1\n").arg(error.what()), stderr);
    }
    return ks::kBadFile;
}
