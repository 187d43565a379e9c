#include "templates/canvas/pixels.h"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <array>
#include <deque>
#include <span>

#include "model/core/base64.h"
#include "model/core/error.h"
#include "model/core/per_thread.h"

namespace muster {
namespace {

Pixels decoded_pixels(const Image& image) {
    constexpr int channels = 4;
    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> decoded(
        stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(image.bytes.data()),
                              static_cast<int>(image.bytes.size()), &width, &height, nullptr, channels),
        stbi_image_free);
    if (!decoded || width != image.width || height != image.height) {
        throw Error("A picture could not be decoded.");
    }
    const std::size_t count = static_cast<std::size_t>(width) * static_cast<std::size_t>(height);
    const std::span source(decoded.get(), count * channels);
    Pixels pixels(count * 3);
    for (std::size_t pixel = 0; pixel < count; ++pixel) {
        const int opacity = source[pixel * channels + 3];
        for (std::size_t channel = 0; channel < 3; ++channel) {
            pixels[pixel * 3 + channel] =
                static_cast<unsigned char>(255 - (255 - source[pixel * channels + channel]) * opacity / 255);
        }
    }
    return pixels;
}

Image grey_jpeg(const Image& image) {
    const Pixels colours = decoded_pixels(image);
    std::vector<unsigned char> greys(colours.size() / 3);
    for (std::size_t pixel = 0; pixel < greys.size(); ++pixel) {
        greys[pixel] = static_cast<unsigned char>(
            (30 * colours[3 * pixel] + 59 * colours[3 * pixel + 1] + 11 * colours[3 * pixel + 2]) / 100);
    }
    const auto write = [](void* text, void* data, int size) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(data),
                                                static_cast<std::size_t>(size));
    };
    constexpr int quality = 85;
    Image result{{}, image.width, image.height};
    stbi_write_jpg_to_func(write, &result.bytes, image.width, image.height, 1, greys.data(), quality);
    return result;
}

/// Each pixel is the mean of four.
Reduction halved(const Reduction& whole) {
    const int width = (whole.width + 1) / 2;
    const int height = (whole.height + 1) / 2;
    const auto at = [&](int x, int y) {
        return whole.pixels->data() + 3 * (std::ptrdiff_t{std::min(y, whole.height - 1)} * whole.width +
                                           std::min(x, whole.width - 1));
    };
    Pixels half(std::size_t{3} * static_cast<std::size_t>(width) * static_cast<std::size_t>(height));
    unsigned char* next = half.data();
    for (int y = 0; y < whole.height; y += 2) {
        for (int x = 0; x < whole.width; x += 2) {
            const std::array four{at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)};
            for (int hue = 0; hue < 3; ++hue) {
                *next++ = static_cast<unsigned char>(
                    (four[0][hue] + four[1][hue] + four[2][hue] + four[3][hue] + 2) / 4);
            }
        }
    }
    return {width, height, Snapshot(std::move(half))};
}

template <class Make>
auto made_once(const Snapshot<Image>& image, Make make) -> Snapshot<decltype(make(*image))> {
    using Made = decltype(make(*image));
    constexpr std::size_t most_remembered = 3;
    auto& recent = per_thread<std::deque<std::pair<Snapshot<Image>, Snapshot<Made>>>>();
    for (const auto& [source, made] : recent) {
        if (source == image) {
            return made;
        }
    }
    if (recent.size() == most_remembered) {
        recent.pop_front();
    }
    return recent.emplace_back(image, Snapshot(make(*image))).second;
}

}  // namespace

Snapshot<Pixels> pixels_of(const Snapshot<Image>& image) {
    return made_once(image, decoded_pixels);
}

Snapshot<std::vector<Reduction>> reductions_of(const Snapshot<Image>& image) {
    return made_once(image, [&](const Image& whole) {
        std::vector<Reduction> reductions{{whole.width, whole.height, pixels_of(image)}};
        while (std::min(reductions.back().width, reductions.back().height) > 1) {
            reductions.push_back(halved(reductions.back()));
        }
        return reductions;
    });
}

std::string_view media_type(const Image& image) {
    if (image.bytes.starts_with("\xFF\xD8")) {
        return "image/jpeg";
    }
    if (image.bytes.starts_with("\x89PNG")) {
        return "image/png";
    }
    return image.bytes.starts_with("GIF8") ? "image/gif" : "image/bmp";
}

std::string data_uri(const Image& image) {
    return fmt::format("data:{};base64,{}", media_type(image), to_base64(image.bytes));
}

Snapshot<Image> in_grey(const Snapshot<Image>& image) {
    return made_once(image, grey_jpeg);
}

}  // namespace muster
