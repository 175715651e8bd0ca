#include "compile/pack_export.h"
#include "compile/pixels/arrangements.h"
#include "compile/pixels/methods.h"
#include "compile/pixels/page_encoder.h"
#include "render/loaded_pack.h"
#include "runtime/pixels/block_decoder.h"
#include "runtime/pixels/page_decoder.h"
#include "tests/support/worlds/pictures.h"

#include <QThreadPool>

#include <gtest/gtest.h>

namespace ks::test {
namespace {

using runtime::BlockMethod;

std::span<const std::uint8_t> spanOf(const QByteArray& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), std::size_t(bytes.size())};
}

/// Cutouts of one height, side by side, that cover the page.
BlockSource cutIntoCutouts(const QImage& page, Random& random) {
    BlockSource source{page};
    for (int x = 0; x < page.width(); x += source.cutouts.back().width) {
        source.cutouts.push_back(
            {x, 0, std::min(random.between(1, 30), page.width() - x), page.height()});
        source.trims.emplace_back(random.between(0, 3), random.between(0, 3));
    }
    return source;
}

/// The block by every method and filter.
std::vector<QByteArray> everyEncoding(const BlockSource& source,
                                      const runtime::Arrangement& arrangement) {
    const runtime::BlockLayout layout = runtime::layOutBlock(source.cutouts, arrangement);
    const std::vector<std::uint32_t> cells = gatherCells(source.page, layout);
    const IndexedCells indexed = indexCells(cells).value();
    const auto block = [&](BlockMethod method, const QByteArray& data) -> QByteArray {
        return encodeBlockHead(method, arrangement) + data;
    };
    std::vector blocks{block(BlockMethod::Indices, encodeIndices(indexed, 3)),
                       block(BlockMethod::Runs, encodeRuns(layout.tiles, indexed, 3)),
                       block(BlockMethod::Modelled, encodeModelled(layout.tiles, indexed).value())};
    for (int filter = 0; filter <= runtime::FilterAll; ++filter) {
        blocks.push_back(
            block(BlockMethod::Colours, encodeColours(layout.tiles, cells, filter, 3)));
    }
    return blocks;
}

/// Null if it is refused.
QImage decoded(const QByteArray& block, const BlockSource& source) {
    QImage page = solidPicture(source.page.size(), 0);
    runtime::StreamReader reader(spanOf(block));
    const bool read = runtime::decodeBlock(reader, source.cutouts, page.width(), page.bits());
    return read && reader.atEnd() ? page : QImage();
}

void expectEveryEncodingExact(const QImage& page, Random& random) {
    const BlockSource source = cutIntoCutouts(page, random);
    std::vector<runtime::Arrangement> arrangements = proposeArrangements(source);
    for (runtime::Arrangement arrangement : std::vector(arrangements)) {
        arrangement.mirrored.resize(source.cutouts.size());
        std::generate(arrangement.mirrored.begin(), arrangement.mirrored.end(),
                      [&] { return random.oneIn(2); });
        arrangements.push_back(arrangement);
    }
    for (const runtime::Arrangement& arrangement : arrangements) {
        for (const QByteArray& block : everyEncoding(source, arrangement)) {
            ASSERT_EQ(decoded(block, source), page) << "flags " << int(block[0]);
        }
    }
}

qsizetype pixelBytes(const PictureSet& set) {
    Progress progress;
    return encodePages(set.project, set.pack(), progress)[0].size();
}

TEST(PixelCoding, EveryMethodAndArrangementIsExact) {
    for (std::uint32_t seed = 0; seed < 24; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const QSize size(random.between(1, 90), random.between(1, 70));
        expectEveryEncodingExact(blockyPicture(random, size, random.pick(std::array{1, 4, 9000})),
                                 random);
    }
}

TEST(PixelCoding, PalettesAroundOneByteAreExact) {
    Random random(1);
    for (const int colours : {1, 2, 255, 256, 257}) {
        SCOPED_TRACE(colours);
        expectEveryEncodingExact(
            paintedPicture({60, 40},
                           [=](int x, int y) {
                               const int index = (x / 2 + y / 2 * 30) % colours;
                               return index == 0 ? 0 : 0x80000000 | QRgb(index);
                           }),
            random);
    }
}

TEST(PixelCoding, LongRunsAreExact) {
    for (const int at : {125, 126, 127, 128, 253, 254, 255, 599}) {
        const QImage page = paintedPicture(
            {300, 3}, [=](int x, int y) { return x + 300 * y == at ? qRgb(1, 2, 3) : 0; });
        const BlockSource source{page, {{0, 0, 300, 3}}, {{}}};
        EXPECT_EQ(decoded(everyEncoding(source, {})[1], source), page) << at;
    }
}

TEST(PixelCoding, RefusesCutBlocksAndSurvivesChangedOnes) {
    Random random(2);
    for (const int colours : {5, 9000}) {
        const BlockSource source = cutIntoCutouts(blockyPicture(random, {40, 12}, colours), random);
        for (const QByteArray& block : everyEncoding(source, proposeArrangements(source).back())) {
            for (qsizetype at = 0; at < block.size(); at += 1 + at / 40) {
                EXPECT_TRUE(decoded(block.left(at), source).isNull());
                QByteArray changed = block;
                changed[at] = char(random.between(0, 255));
                decoded(changed, source);
            }
        }
    }
}

TEST(PixelCoding, ReadsTheManualsExample) {
    const std::array regions{runtime::Region{0, 1, 1, 3, 2}};
    const QByteArray bytes =
        QByteArray::fromHex("01 01 00 01 02 02 00 10 ff0000ff 0000ffff 04 03 03 06 00 02 03");
    QImage page = solidPicture({5, 4}, 0);
    ASSERT_TRUE(runtime::decodePage({0, 5, 4, regions, spanOf(bytes)}, {page.bits(), 80}));
    const std::array rows{"RRRBB", "RRRBB", "RRBBB", "RRBBB"};
    EXPECT_EQ(page, paintedPicture({5, 4}, [&](int x, int y) {
                  return rows[y][x] == 'R' ? qRgb(255, 0, 0) : qRgb(0, 0, 255);
              }));
}

TEST(PixelCoding, PacksGiveBackTheirAtlas) {
    Random random(3);
    PictureSet set;
    set.addSheet({blockyPicture(random, {40, 40}, 6), blockyPicture(random, {40, 40}, 6)});
    set.add(blockyPicture(random, {90, 50}, 400));
    set.add(solidPicture({7, 7}, 0));
    set.add(paintedPicture({80, 90}, [](int x, int y) { return qRgba(x, y, x + y, 1 + x * 3); }));
    set.project.atlas = {.maxPageSize = 100, .extrude = 2};
    for (const bool smallest : {false, true}) {
        set.project.atlas.smallestPack = smallest;
        Progress progress;
        const CompiledPack pack = compilePack(set.project, set.art, progress);
        EXPECT_GT(pack.atlas.pages.size(), 1U);
        EXPECT_TRUE(std::ranges::equal(loadPack(pack.bytes, "pack").pages, pack.atlas.pages, {}, {},
                                       &LeanPicture::whole));
    }
}

TEST(PixelCoding, AFrameLargerThanABlockWithTooManyColoursForAPaletteIsExact) {
    PictureSet set;
    set.add(paintedPicture({1100, 1000}, [](int x, int y) { return qRgb(x / 4, y / 4, x / 512); }));
    Progress progress;
    const CompiledPack pack = compilePack(set.project, set.art, progress);
    EXPECT_TRUE(std::ranges::equal(loadPack(pack.bytes, "pack").pages, pack.atlas.pages, {}, {},
                                   &LeanPicture::whole));
}

TEST(PixelCoding, MirroredFramesCostLittle) {
    Random random(4);
    std::vector<QImage> frames(4);
    std::ranges::generate(frames, [&] { return blockyPicture(random, {48, 48}, 20); });
    PictureSet right;
    right.addSheet(frames);
    for (const QImage& frame : std::vector(frames)) {
        frames.push_back(mirroredPicture(frame));
    }
    PictureSet both;
    both.addSheet(frames);
    EXPECT_LT(pixelBytes(both), pixelBytes(right) * 5 / 4);
}

TEST(PixelCoding, TheSmallestSettingIsSmaller) {
    Random random(5);
    PictureSet set;
    set.add(blockyPicture(random, {120, 120}, 12));
    const qsizetype usual = pixelBytes(set);
    set.project.atlas.smallestPack = true;
    EXPECT_LT(pixelBytes(set), usual);
}

TEST(PixelCoding, TheNumberOfCoresDoesNotChangeTheBytes) {
    Random random(6);
    PictureSet set;
    for (int index = 0; index < 30; ++index) {
        set.add(
            blockyPicture(random, {random.between(5, 40), random.between(5, 40)}, 1 + index * 20));
    }
    QThreadPool& pool = *QThreadPool::globalInstance();
    const int usual = pool.maxThreadCount();
    std::vector<QByteArray> packs;
    for (const int threads : {1, 7, usual}) {
        pool.setMaxThreadCount(threads);
        Progress progress;
        packs.push_back(compilePack(set.project, set.art, progress).bytes);
    }
    EXPECT_EQ(packs[0], packs[1]);
    EXPECT_EQ(packs[0], packs[2]);
}

} // namespace
} // namespace ks::test
