/** The emoji that people react with, each followed by Slack's name for it. A full list weighs megabytes. */
const COMMON = `
👍 +1 👎 -1 👌 ok_hand 👏 clap 🙌 raised_hands 🙏 pray 👋 wave 🤝 handshake 💪 muscle ✌ v 🤞 crossed_fingers
🤘 the_horns 🤙 call_me_hand 👊 facepunch ✊ fist ✋ hand ☝ point_up 👆 point_up_2 👇 point_down 👈 point_left
👉 point_right ✍ writing_hand 🫶 heart_hands 👀 eyes 🧠 brain 🤷 shrug 🤦 face_palm 🙋 raising_hand 🙇 bow
😀 grinning 😃 smiley 😄 smile 😁 grin 😆 laughing 😅 sweat_smile 😂 joy 🤣 rolling_on_the_floor_laughing
🙂 slightly_smiling_face 🙃 upside_down_face 😉 wink 😊 blush 😇 innocent 😍 heart_eyes 🤩 star-struck
🥰 smiling_face_with_3_hearts 😘 kissing_heart 😋 yum 😜 stuck_out_tongue_winking_eye 🤪 zany_face
🤗 hugging_face 🤔 thinking_face 🫡 saluting_face 🤫 shushing_face 🤨 face_with_raised_eyebrow 😐 neutral_face
😑 expressionless 😶 no_mouth 😏 smirk 😒 unamused 🙄 face_with_rolling_eyes 😬 grimacing 😌 relieved 😔 pensive
😴 sleeping 🥱 yawning_face 🤯 exploding_head 🥳 partying_face 😎 sunglasses 🤓 nerd_face 🧐 face_with_monocle
🫠 melting_face 😕 confused 😟 worried 🙁 slightly_frowning_face 😮 open_mouth 😲 astonished 😳 flushed
🥺 pleading_face 😨 fearful 😢 cry 😭 sob 😱 scream 😞 disappointed 😩 weary 😤 triumph 😡 rage 😠 angry
😈 smiling_imp 💀 skull 💩 hankey 🤡 clown_face 👻 ghost 🤖 robot_face 🙈 see_no_evil 🙉 hear_no_evil
🙊 speak_no_evil ❤ heart 🧡 orange_heart 💛 yellow_heart 💚 green_heart 💙 blue_heart 💜 purple_heart
🖤 black_heart 🤍 white_heart 💔 broken_heart 💖 sparkling_heart 💯 100 💥 boom 💬 speech_balloon
💭 thought_balloon 💤 zzz 🔥 fire ✨ sparkles ⭐ star 🌟 star2 ⚡ zap 🌈 rainbow ☀ sunny ❄ snowflake 🎉 tada
🎊 confetti_ball 🎈 balloon 🎁 gift 🎂 birthday 🏆 trophy 🥇 first_place_medal 🎯 dart 👑 crown 💎 gem 🚀 rocket
🚢 ship 🚨 rotating_light 🚧 construction 🛑 octagonal_sign 🚩 triangular_flag_on_post 🏁 checkered_flag
⌛ hourglass ⏳ hourglass_flowing_sand ⏰ alarm_clock ⏱ stopwatch 📅 date ✅ white_check_mark ✔ heavy_check_mark
☑ ballot_box_with_check ❌ x ❎ negative_squared_cross_mark ❓ question ❗ exclamation ‼ bangbang ⚠ warning
⛔ no_entry 🚫 no_entry_sign ℹ information_source 🆗 ok 🆕 new 🆘 sos ➕ heavy_plus_sign ➖ heavy_minus_sign
⬆ arrow_up ⬇ arrow_down ⬅ arrow_left ➡ arrow_right 🔄 arrows_counterclockwise 🔁 repeat ♻ recycle
🔴 red_circle 🟠 large_orange_circle 🟡 large_yellow_circle 🟢 large_green_circle 🔵 large_blue_circle
⚪ white_circle ⚫ black_circle 💡 bulb 🔍 mag 🔎 mag_right 📌 pushpin 📎 paperclip 🔗 link 📝 memo ✏ pencil2
📋 clipboard 📚 books 🔖 bookmark 📦 package 📈 chart_with_upwards_trend 📉 chart_with_downwards_trend
📊 bar_chart 📣 mega 📢 loudspeaker 🔔 bell 🔒 lock 🔓 unlock 🔑 key 🔧 wrench 🔨 hammer 🛠 hammer_and_wrench
⚙ gear 🧪 test_tube 🧵 thread 🗑 wastebasket 💻 computer 💰 moneybag 🐛 bug 🐢 turtle 🦄 unicorn_face 🐶 dog 🐱 cat
🌱 seedling 🍀 four_leaf_clover ☕ coffee 🍕 pizza 🌮 taco 🍿 popcorn 🍺 beer 🍻 beers 🍾 champagne 0⃣ zero 1⃣ one
2⃣ two 3⃣ three 4⃣ four 5⃣ five 6⃣ six 7⃣ seven 8⃣ eight 9⃣ nine 🔟 keycap_ten`;

const NAMES = new Map(Array.from(COMMON.matchAll(/(\S+)\s+(\S+)/g), ([, emoji, name]) => [emoji!, name!]));
const WRITTEN_NAME = /^:?([\w+'-]+(?:::skin-tone-[2-6])?):?$/;
const SKIN_TONES = ["🏻", "🏼", "🏽", "🏾", "🏿"];

/** Slack's name for an emoji. One that is given by name, as a custom emoji must be, keeps it. */
export function emojiName(emoji: string): string | undefined {
  const written = WRITTEN_NAME.exec(emoji)?.[1];
  if (written) return written;
  const bare = emoji.replaceAll("\ufe0f", "");
  const tone = SKIN_TONES.indexOf(bare.slice(-2));
  const name = NAMES.get(tone < 0 ? bare : bare.slice(0, -2));
  return name && tone >= 0 ? `${name}::skin-tone-${tone + 2}` : name;
}
