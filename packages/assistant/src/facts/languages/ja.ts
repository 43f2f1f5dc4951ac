import type { Vocabulary } from "../vocabulary.ts";

export const JAPANESE: Vocabulary = {
  topics: {
    shipping: {
      phrases:
        "送料|配送(?:方法|料|先|地域)|(?:配送|発送|配達)(?:は|でき|して|します|可能)|海外(?:発送|配送)|@(?:に|へ|まで)も?(?:の)?(?:配送|発送|配達|送れ|送って|届け)",
    },
    delivery_time: {
      phrases: "(?:配送|配達|お届け)(?:日数|期間|にかかる)|(?:何日|いつ|どのくらい|どれくらい)で?届",
    },
    payment: {
      phrases: "支払い?方法|決済(?:方法|手段)|(?:カード|paypal|代引き)(?:は|が|で)(?:使え|払え|支払え|利用)",
    },
    currency: {
      phrases: "通貨",
    },
    locations: {
      phrases: "(?:店舗|お店|住所)(?:は|の場所|の住所|を教え)|実店舗|所在地",
    },
    hours: {
      phrases: "営業時間|定休日|何時(?:から|まで)|営業して",
    },
    pickup: {
      phrases: "(?:店舗|店頭|お店)で?の?受け?取",
    },
    returns: {
      phrases: "返品|返金",
    },
    privacy: {
      phrases: "プライバシーポリシー|個人情報",
    },
    terms: {
      phrases: "利用規約",
    },
    contact: {
      phrases: "問い?合わ?せ|連絡先|電話番号",
    },
    seller: {
      phrases: "特定商取引|運営会社|会社概要",
    },
  },
  filler: "は|を|に|へ|の|が|か|で|です|ます|どこ|何|いくら",
  elsewhere: "海外|どの国|どこ",
  unknowable: "追跡",
};
