//! Means, and how sure they are.

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_963_984_540_054;

pub fn mean(values: &[f64]) -> Option<f64> {
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

fn covariance(a: &[f64], b: &[f64]) -> Option<f64> {
    let (mean_a, mean_b) = (mean(a)?, mean(b)?);
    Some(a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>() / a.len() as f64)
}

/// Of the values themselves, and not as an estimate from a sample.
pub fn deviation(values: &[f64]) -> Option<f64> {
    covariance(values, values).map(f64::sqrt)
}

/// `None` if either is flat.
pub fn correlation(a: &[f64], b: &[f64]) -> Option<f64> {
    let spread = Some(deviation(a)? * deviation(b)?).filter(|&spread| spread > 1e-12)?;
    Some(covariance(a, b)? / spread)
}

/// A sample that is summed up as it arrives, by Welford's method.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub count: u32,
    pub mean: f64,
    squares: f64,
    /// Whether any value is other than 0 or 1.
    is_graded: bool,
}

impl Sample {
    pub fn add(&mut self, value: f64) {
        let off = value - self.mean;
        self.count += 1;
        self.mean += off / f64::from(self.count);
        self.squares += off * (value - self.mean);
        self.is_graded |= value != 0.0 && value != 1.0;
    }

    /// A 95% confidence interval for the mean: Wilson's for a share, and otherwise Student's. It takes two values.
    pub fn interval(&self, may_be_share: bool) -> Option<[f64; 2]> {
        let n = f64::from(Some(self.count).filter(|&count| count > 1)?);
        let (middle, half) = if may_be_share && !self.is_graded {
            let (share, shrink) = (self.mean.clamp(0.0, 1.0), 1.0 + Z * Z / n);
            (
                (share + Z * Z / (2.0 * n)) / shrink,
                Z / shrink * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt(),
            )
        } else {
            (self.mean, student(n - 1.0) * (self.squares / (n - 1.0) / n).sqrt())
        };
        Some([middle - half, middle + half])
    }

    pub fn is_share(&self) -> bool {
        !self.is_graded
    }
}

/// The 97.5th percentile of Student's t. Beyond the table it is Fisher's expansion, which is right to three decimals.
fn student(freedom: f64) -> f64 {
    const FIRST: [f64; 4] = [12.7062, 4.3027, 3.1824, 2.7764];
    const TERMS: [f64; 5] = [Z, 2.372_271, 2.822_499, 2.555_850, 1.589_534];
    FIRST
        .get(freedom as usize - 1)
        .copied()
        .unwrap_or_else(|| TERMS.iter().rfold(0.0, |sum, term| sum / freedom + term))
}
