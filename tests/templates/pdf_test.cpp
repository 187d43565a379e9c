#include "templates/canvas/pdf.h"

#include <gmock/gmock.h>

#include "model/core/text.h"
#include "templates/canvas/font.h"
#include "templates/pack.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

namespace muster::test {
namespace {

using testing::HasSubstr;

struct PdfTest : testing::Test {
    Scratch scratch;
    Warnings warnings;

    std::string write(const std::vector<Page>& pages) {
        return scratch.write("test.pdf", write_pdf(pages, "Πύρρος", warnings));
    }

    static Page page_with(const std::string& text, Face face = Face::regular) {
        Page page{.size = {200, 20}};
        page.drawing.write(text, {5, 14}, {20, face}, 0);
        return page;
    }

    /// The dark pixels of a page, at ten to a millimetre, as x and y.
    std::vector<std::pair<int, int>> ink_of(const Page& page) {
        const std::string image = run_program({"pdftoppm", "-q", "-gray", "-scale-to-x", "2000",
                                               "-scale-to-y", "200", write({page})})
                                      .output;
        const std::string_view pixels =
            std::string_view(image).substr(image.size() - std::size_t{2000} * 200);
        std::vector<std::pair<int, int>> dark;
        for (std::size_t index = 0; index < pixels.size(); ++index) {
            if (static_cast<unsigned char>(pixels[index]) < 128) {
                dark.emplace_back(index % 2000, index / 2000);
            }
        }
        return dark;
    }
};

TEST_F(PdfTest, IsSoundOnBothPapersAndHasItsTitle) {
    for (const auto& [paper, size] : {std::pair(Paper::a4, "(A4)"), {Paper::letter, "(letter)"}}) {
        const std::string file = write(make_pack(starters(), {.paper = paper}));
        EXPECT_EQ(run_program({"qpdf", "--check", file}).status, 0);
        EXPECT_THAT(run_program({"pdfinfo", file}).output,
                    testing::AllOf(HasSubstr(size), HasSubstr("Πύρρος")));
        EXPECT_THAT(pdf_text(file), HasSubstr("Phalangites 28 9 very close"));
    }
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST_F(PdfTest, TheSamePagesGiveTheSameBytes) {
    const auto bytes = [&] { return write_pdf(make_pack({starter_scenario("marathon")}, {}), "", warnings); };
    EXPECT_TRUE(bytes() == bytes());
}

TEST_F(PdfTest, FortyMillimetresPrintAsFortyMillimetres) {
    Page page{.size = {200, 20}};
    page.drawing.draw(Path().box({10, 5}, {40, 10}), {.fill = ink::black});
    const auto [first, last] = std::ranges::minmax(ink_of(page));
    EXPECT_NEAR(first.first, 100, 1);
    EXPECT_NEAR(first.second, 50, 1);
    EXPECT_NEAR(last.first - first.first + 1, 400, 2);
}

TEST_F(PdfTest, TextIsAsWideOnPaperAsItWasMeasured) {
    const std::string text = "Πύρρος Šarru-kīn Ḫattuša Ярослав ½ ″ × |";
    for (const Face face : {Face::regular, Face::bold, Face::italic}) {
        const int right = std::ranges::max(ink_of(page_with(text, face))).first;
        EXPECT_NEAR(right / 10.0, 5 + text_width(text, {20, face}), 1);
    }
    EXPECT_EQ(pdf_text(write({page_with(text)})), text);
}

TEST_F(PdfTest, AccentsAndFractionsAreDrawnWhole) {
    for (const auto& [whole, part] : {std::pair("Ḫ", "H"), {"½", "⁄"}, {"ύ", "υ"}, {"ī", "ı"}}) {
        EXPECT_GT(ink_of(page_with(whole)).size(), ink_of(page_with(part)).size() + 20) << whole;
    }
}

TEST_F(PdfTest, ACharacterThatTheFontLacksIsNamed) {
    EXPECT_EQ(pdf_text(write({page_with("Qin 秦 𒀭")})), "Qin ? ?");
    ASSERT_EQ(warnings.size(), 2U);
    EXPECT_THAT(warnings[0].message, HasSubstr("秦 (U+79E6)"));
}

}  // namespace
}  // namespace muster::test
