// A schema that has grown, as the pack's will, against the real reader and writer.
#include "compile/column_writer.h"
#include "runtime/pack/column_reader.h"

#include <gtest/gtest.h>

namespace ks::test {
namespace {

struct GrownRow {
    std::string name;
    std::int32_t seed = 0;
    bool operator==(const GrownRow&) const = default;
};

struct GrownTables {
    std::vector<GrownRow> old;
    std::vector<GrownRow> added;
    bool operator==(const GrownTables&) const = default;
};

void visitFirstSchema(auto& archive, auto& tables) {
    archive.table(tables.old, 1000, &GrownRow::name);
}

void visitGrownSchema(auto& archive, auto& tables) {
    visitFirstSchema(archive, tables);
    if (archive.reaches(2)) {
        archive.columns(tables.old, &GrownRow::seed);
        archive.table(tables.added, 1000, &GrownRow::name, &GrownRow::seed);
    }
}

/// Returns the version that it was written as.
std::uint32_t expectRoundTrip(const GrownTables& tables) {
    runtime::ColumnWriter writer(1);
    visitGrownSchema(writer, tables);
    const std::vector<std::uint8_t> bytes(writer.bytes().begin(), writer.bytes().end());
    runtime::ColumnReader reader(bytes, writer.version());
    GrownTables read;
    visitGrownSchema(reader, read);
    EXPECT_FALSE(reader.finish());
    EXPECT_EQ(read, tables);
    return writer.version();
}

TEST(LaterVersions, TablesThatUseNothingNewAreWrittenAsBefore) {
    for (const std::size_t rows : {0, 3, 300}) {
        const GrownTables tables{std::vector<GrownRow>(rows, {"run"})};
        EXPECT_EQ(expectRoundTrip(tables), 1U);
        runtime::ColumnWriter before(1);
        runtime::ColumnWriter after(1);
        visitFirstSchema(before, tables);
        visitGrownSchema(after, tables);
        EXPECT_EQ(after.bytes(), before.bytes());
    }
}

TEST(LaterVersions, ANewColumnOrTableRaisesTheVersion) {
    for (const std::size_t rows : {1, 3, 300}) {
        GrownTables tables{std::vector<GrownRow>(rows, {"run"})};
        EXPECT_EQ(expectRoundTrip({tables.old, {{}}}), 2U);
        tables.old.back().seed = 7;
        EXPECT_EQ(expectRoundTrip(tables), 2U);
    }
}

TEST(LaterVersions, AKindThatItsVersionLacksIsRefused) {
    const std::uint8_t kinds = std::variant_size_v<runtime::NodeSettings>;
    runtime::StoredSettings settings;
    EXPECT_TRUE(runtime::loadNode({.kind = 16}, settings, {}, 1));
    EXPECT_FALSE(runtime::loadNode({.kind = 17}, settings, {}, 1));
    EXPECT_FALSE(runtime::loadNode({.kind = kinds}, settings, {}, runtime::kPackVersion));
}

} // namespace
} // namespace ks::test
